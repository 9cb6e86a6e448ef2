import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { add, onSurface, type Point, pointerOnSurface } from "./geometry";
import { InkCanvas } from "./InkCanvas";
import { LivePaper } from "./LivePaper";
import { SURFACE } from "./log";
import type { Brush } from "./palette";
import { Pen } from "./pen";
import type { TurnInk } from "./turn";

/** The paper, for the one who draws: by finger, pen, mouse, or arrow keys and the space bar. */
export function DrawingSurface({ ink, brush }: { ink: TurnInk; brush: Brush }): JSX.Element {
  const pen = useMemo(() => new Pen(ink), [ink]);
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

  function moveCursor(shift: Point): void {
    cursor.value = { ...onSurface(add(cursor.value, shift)), down: pen.isDown };
    pen.move(cursor.value);
  }

  function setPen(down: boolean): void {
    if (contact.current) return;
    if (down) pen.down(cursor.value, brush);
    else pen.up();
    cursor.value = { ...cursor.value, down };
  }

  const { x, y, down } = cursor.value;
  return (
    <LivePaper
      label={t("activity.ink.surface")}
      keyHint={t("activity.ink.keys")}
      {...{ onPointerDown, onPointerMove, onPointerEnd }}
      onArrow={moveCursor}
      onPress={() => setPen(!pen.isDown)}
      onFocusChange={() => setPen(false)}
    >
      <InkCanvas ink={ink} />
      <span
        class="act-key-cursor"
        data-down={down}
        style={{ left: `${(100 * x) / SURFACE.width}%`, top: `${(100 * y) / SURFACE.height}%` }}
      />
    </LivePaper>
  );
}
