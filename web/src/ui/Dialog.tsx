import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { frontLayer } from "./announce";
import { Button } from "./Button";
import { classes } from "./classes";

interface DialogProps {
  title: string;
  /** Called for the close button, Escape and a tap outside. The caller then stops rendering the dialog. */
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal card, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Left alone, the browser would put the focus, and a stray Enter, on the close button.
    if (!dialog?.querySelector("[autofocus]")) dialog?.querySelector("h2")?.focus();
    return () => {
      dialog?.close();
      // A message outlives the dialog in which it appeared.
      frontLayer().append(...(dialog?.querySelectorAll(".toast, #announcements") ?? []));
    };
  }, []);

  function cancel(event: Event): void {
    // A file picker inside the dialog sends this event too.
    if (event.target !== element.current) return;
    event.preventDefault();
    onClose();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way out is Escape, which cancels
    <dialog
      ref={element}
      class={classes("dialog", wide && "dialog-wide")}
      aria-labelledby={titleId}
      onCancel={cancel}
      onClick={(event) => event.target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
        <Button variant="ghost" icon="close" label={t("ui.close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
