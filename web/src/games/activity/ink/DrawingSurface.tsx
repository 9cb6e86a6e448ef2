import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { Contacts, type Intent } from "../../../surface/contacts";
import { add, onSurface, type Point, SURFACE } from "../../../surface/geometry";
import { InkCanvas } from "./InkCanvas";
import { LivePaper } from "./LivePaper";
import type { Brush } from "./palette";
import { Pen } from "./pen";
import type { Ink } from "./turn";

const SLOP_PX = { finger: 10, mouse: 1 };

/** A line begins where the finger landed, however late it is known to be one. */
function drawing(pen: Pen, start: Point, brush: Brush, byFinger: boolean): Intent {
  return {
    slopPx: byFinger ? SLOP_PX.finger : SLOP_PX.mouse,
    tap(trail) {
      pen.down(onSurface(start), brush);
      for (const point of trail) pen.move(onSurface(point));
      pen.up();
    },
    drag() {
      pen.down(onSurface(start), brush);
      return {
        move: (to) => pen.move(onSurface(to)),
        end: () => pen.up(),
        cancel: (wentFar) => (wentFar ? pen.up() : pen.takeBack()),
      };
    },
  };
}

/** The paper, for the one who draws: by finger, pen, mouse, or arrow keys and the space bar. */
export function DrawingSurface({ ink, brush }: { ink: Ink; brush: Brush }): JSX.Element {
  const pen = useMemo(() => new Pen(ink), [ink]);
  const chosen = useRef(brush);
  chosen.current = brush;
  const contacts = useMemo(
    () => new Contacts((start, _pixel, byFinger) => drawing(pen, start, chosen.current, byFinger)),
    [pen],
  );
  const cursor = useSignal<Point & { down: boolean }>({ x: 2000, y: 1500, down: false });

  function moveCursor(shift: Point): void {
    cursor.value = { ...onSurface(add(cursor.value, shift)), down: pen.isDown };
    pen.move(cursor.value);
  }

  function setPen(down: boolean): void {
    if (contacts.isDragging) return;
    if (down) pen.down(cursor.value, brush);
    else pen.up();
    cursor.value = { ...cursor.value, down };
  }

  const { x, y, down } = cursor.value;
  return (
    <LivePaper
      label={t("activity.ink.surface")}
      keyHint={t("activity.ink.keys")}
      contacts={contacts}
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
