import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { classes } from "./classes";
import { Icon } from "./Icon";

interface HoldToRevealProps {
  /** What the cover says. */
  label: ComponentChildren;
  /** The secret. It is in the page only while the button is held. */
  children: ComponentChildren;
  onReveal?(): void;
  onRelease?(): void;
  class?: string;
}

const isHoldKey = (event: KeyboardEvent): boolean => event.key === " " || event.key === "Enter";

/** Shows a secret while a finger, the mouse, Space or Enter is down. */
export function HoldToReveal({ label, children, onReveal, onRelease, class: extra }: HoldToRevealProps) {
  const [shown, setShown] = useState(false);
  const held = useRef(false);

  function hold(down: boolean): void {
    if (held.current === down) return;
    held.current = down;
    setShown(down);
    (down ? onReveal : onRelease)?.();
  }

  return (
    <button
      type="button"
      class={classes("hold", shown && "hold-shown", extra)}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        hold(true);
      }}
      onPointerUp={() => hold(false)}
      onPointerCancel={() => hold(false)}
      onKeyDown={(event) => isHoldKey(event) && hold(true)}
      onKeyUp={(event) => isHoldKey(event) && hold(false)}
      onBlur={() => hold(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {shown ? (
        children
      ) : (
        <>
          <Icon name="eye" />
          <span>{label}</span>
        </>
      )}
    </button>
  );
}
