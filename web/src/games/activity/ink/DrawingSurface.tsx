import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { ArrowKeys, add, onSurface, type Point, pointerOnSurface } from "./geometry";
import { InkCanvas } from "./InkCanvas";
import { SURFACE } from "./log";
import type { Brush } from "./palette";
import { Pen } from "./pen";
import type { TurnInk } from "./turn";

/** The paper, for the one who draws: by finger, pen, mouse, or arrow keys and the space bar. */
export function DrawingSurface({ ink, brush }: { ink: TurnInk; brush: Brush }): JSX.Element {
  const pen = useMemo(() => new Pen(ink), [ink]);
  const arrows = useMemo(() => new ArrowKeys(), []);
  const contact = useRef<{ pointerId: number; box: DOMRect } | null>(null);
  const cursor = useSignal<Point & { down: boolean }>({ x: 2000, y: 1500, down: false });

  function onPointerDown(event: PointerEvent): void {
    // A resting palm is a second contact; a stylus takes over from it.
    if (event.button !== 0 || (contact.current && event.pointerType !== "pen")) return;
    const paper = event.currentTarget as HTMLElement;
    paper.setPointerCapture(event.pointerId);
    contact.current = { pointerId: event.pointerId, box: paper.getBoundingClientRect() };
    pen.down(pointerOnSurface(event, contact.current.box), brush);
  }

  function onPointerMove(event: PointerEvent): void {
    if (contact.current?.pointerId !== event.pointerId) return;
    // Plain HTTP has no coalesced events.
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) {
      pen.move(pointerOnSurface(sample, contact.current.box));
    }
  }

  function onPointerEnd(event: PointerEvent): void {
    if (contact.current?.pointerId !== event.pointerId) return;
    contact.current = null;
    pen.up();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const shift = arrows.press(event);
    const at = onSurface(add(cursor.value, shift ?? { x: 0, y: 0 }));
    if (shift) pen.move(at);
    else if (event.key === " " || event.key === "Enter") {
      event.preventDefault();
      if (event.repeat) return;
      if (pen.isDown) pen.up();
      else pen.down(at, brush);
    }
    cursor.value = { ...at, down: pen.isDown };
  }

  function onBlur(): void {
    arrows.release();
    if (!contact.current) pen.up();
    cursor.value = { ...cursor.value, down: false };
  }

  const { x, y, down } = cursor.value;
  return (
    <div
      class="act-paper act-paper-live"
      role="application"
      aria-label={t("activity.ink.surface")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys draw here.
      tabIndex={0}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerEnd}
      onPointerCancel={onPointerEnd}
      onKeyDown={onKeyDown}
      onKeyUp={(event) => arrows.release(event)}
      onBlur={onBlur}
    >
      <InkCanvas ink={ink} />
      <span
        class="act-key-cursor"
        data-down={down}
        style={{ left: `${(100 * x) / SURFACE.width}%`, top: `${(100 * y) / SURFACE.height}%` }}
      />
      <span class="act-key-hint">{t("activity.ink.keys")}</span>
    </div>
  );
}
