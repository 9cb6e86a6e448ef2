import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { Picture } from "./Picture";
import { useSettled } from "./settled";

/** As long as the filling in controls.css. */
const HOLD_MS = 450;
const SLOP_PX = 14;

interface HoldToRevealProps {
  /** What the cover says. */
  label: ComponentChildren;
  /** The secret. It is in the page only while the button is held. */
  children: ComponentChildren;
  /** The secret was shown, and is covered again. */
  onRelease?(): void;
  /** Something else lies over it, which a finger may be meant for. */
  isBeneath?: boolean;
  /** A hand shows the gesture, for someone who may not read the label. */
  showsHand?: boolean;
  class?: string;
}

type Stage = "covered" | "filling" | "shown";

const isHoldKey = (event: KeyboardEvent): boolean => event.key === " " || event.key === "Enter";

function PressingHand() {
  return (
    <span class="hold-hand">
      <Picture name="backhand-index-pointing-up" />
    </span>
  );
}

/**
 * Shows a secret while Space or Enter is down, or a pointer that has held still. A tap or a swipe shows nothing, and
 * nor does a finger that was on its way to what was there before.
 */
export function HoldToReveal({
  label,
  children,
  onRelease,
  isBeneath,
  showsHand,
  class: extra,
}: HoldToRevealProps) {
  const [shownStage, showStage] = useState<Stage>("covered");
  const hold = useRef({ stage: shownStage, timer: 0, landing: null as PointerEvent | null }).current;
  const takesFingers = useSettled(isBeneath) && !isBeneath;
  useEffect(() => () => clearTimeout(hold.timer), []);

  function enter(stage: Stage): void {
    clearTimeout(hold.timer);
    if (stage === "filling") hold.timer = setTimeout(() => enter("shown"), HOLD_MS);
    if (stage === "covered" && hold.stage === "shown") onRelease?.();
    hold.stage = stage;
    showStage(stage);
  }

  function land(event: PointerEvent): void {
    if (hold.stage !== "covered" || !takesFingers) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    hold.landing = event;
    enter("filling");
  }

  function slide({ pointerId, clientX, clientY }: PointerEvent): void {
    const { stage, landing } = hold;
    if (stage !== "filling" || pointerId !== landing?.pointerId) return;
    if (Math.hypot(clientX - landing.clientX, clientY - landing.clientY) > SLOP_PX) enter("covered");
  }

  function lift({ pointerId }: PointerEvent): void {
    if (pointerId === hold.landing?.pointerId) enter("covered");
  }

  return (
    <button
      type="button"
      class={classes("hold", `hold-${shownStage}`, extra)}
      data-repeats
      data-settled={takesFingers}
      onPointerDown={land}
      onPointerMove={slide}
      onPointerUp={lift}
      onPointerCancel={lift}
      onKeyDown={(event) => isHoldKey(event) && enter("shown")}
      onKeyUp={(event) => isHoldKey(event) && enter("covered")}
      onBlur={() => enter("covered")}
      onContextMenu={(event) => event.preventDefault()}
    >
      {shownStage === "shown" ? (
        children
      ) : (
        <>
          {showsHand ? <PressingHand /> : <Icon name="eye" />}
          <span>{label}</span>
        </>
      )}
    </button>
  );
}
