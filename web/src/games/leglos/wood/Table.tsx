/** The felt that the wood is laid on: for watching, or for building on. */
import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { announce } from "../../../ui";
import type { Bench } from "./bench";
import { Gesture, type Touch } from "./gesture";
import { Hand } from "./Hand";
import { pressKey } from "./keyboard";
import { type Piece, SURFACE, VIEW_BOX } from "./pieces";
import { WoodPiece } from "./WoodPicture";

/** A finger's reach makes every grip 44 px across. */
const FINGER = { reach_px: 22, slop_px: 12 };
const MOUSE = { reach_px: 14, slop_px: 8 };

export function touchOn(table: Element, event: PointerEvent): Touch {
  const { left, top, width, height } = table.getBoundingClientRect();
  return {
    x: ((event.clientX - left) / width) * SURFACE.width,
    y: ((event.clientY - top) / height) * SURFACE.height,
    time_ms: event.timeStamp,
  };
}

export function Table({ pieces, children }: { pieces: readonly Piece[]; children?: ComponentChildren }) {
  return (
    <div class="leglos-table leglos-watched">
      <svg viewBox={VIEW_BOX} role="img" aria-label={t("leglos.table.pieces", { count: pieces.length })}>
        {pieces.map((piece, index) => (
          <WoodPiece key={index} piece={piece} />
        ))}
      </svg>
      {children}
    </div>
  );
}

function LaidWood({ bench }: { bench: Bench }) {
  const lifted = bench.liftedIndex.value;
  return (
    <svg viewBox={VIEW_BOX} aria-hidden="true">
      {bench.wood.pieces().map((piece, index) => index !== lifted && <WoodPiece key={index} piece={piece} />)}
    </svg>
  );
}

/** For a screen reader: where the piece in hand is, in per cent of the table. */
export function describeHand(bench: Bench): string {
  const piece = bench.held.value?.piece;
  if (!piece) return t("leglos.table.pieces", { count: bench.wood.pieces().length });
  const x = Math.round((100 * piece.x) / SURFACE.width);
  const y = Math.round((100 * piece.y) / SURFACE.height);
  return t("leglos.table.held", { kind: t(`leglos.kind.${piece.kind}`), x, y, angle: piece.angle });
}

interface BuildingTableProps {
  bench: Bench;
  surface: RefObject<HTMLDivElement | null>;
  locked: boolean;
  children?: ComponentChildren;
}

export function BuildingTable({ bench, surface, locked, children }: BuildingTableProps) {
  const helpId = useId();
  const [reach, setReach] = useState(0);
  // A touch that began on the last picture must not lay wood on the next.
  const touch = useMemo<{ current?: { id: number; gesture: Gesture } }>(() => ({}), [bench, locked]);
  const at = (event: PointerEvent) => touchOn(surface.current as Element, event);
  const gestureOf = (event: PointerEvent) =>
    touch.current?.id === event.pointerId ? touch.current.gesture : undefined;

  /** A piece that stayed in the air would look laid, though nobody else sees it. */
  function putBack(): void {
    bench.held.value = null;
  }
  useEffect(putBack, [locked]);

  function land(event: PointerEvent): void {
    if (locked || touch.current || event.button !== 0 || !surface.current) return;
    const { reach_px, slop_px } = event.pointerType === "touch" ? FINGER : MOUSE;
    const unitsPerPixel = SURFACE.width / surface.current.clientWidth;
    const tolerance = { reach: reach_px * unitsPerPixel, slop: slop_px * unitsPerPixel };
    surface.current.setPointerCapture(event.pointerId);
    putBack();
    touch.current = { id: event.pointerId, gesture: new Gesture(bench, at(event), tolerance) };
    setReach(tolerance.reach);
  }

  function lift(event: PointerEvent): void {
    const gesture = gestureOf(event);
    if (!gesture) return;
    delete touch.current;
    if (event.type === "pointerup") gesture.end(at(event));
    else putBack();
  }

  function press(event: KeyboardEvent): void {
    if (locked || !pressKey(bench, event)) return;
    event.preventDefault();
    bench.selected.value = null;
    if (!event.repeat) announce(describeHand(bench));
  }

  return (
    <div class="leglos-table">
      <div
        ref={surface}
        class="leglos-surface"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the table takes keys of its own
        tabIndex={0}
        aria-label={t("leglos.table.title")}
        aria-describedby={helpId}
        onPointerDown={land}
        onPointerMove={(event) => gestureOf(event)?.move(at(event))}
        onPointerUp={lift}
        onPointerCancel={lift}
        onKeyDown={press}
        onBlur={putBack}
        onContextMenu={(event) => event.preventDefault()}
      >
        <LaidWood bench={bench} />
        <Hand bench={bench} reach={reach} />
        <p id={helpId} class="leglos-keys">
          {t("leglos.table.keys")}
        </p>
      </div>
      {children}
    </div>
  );
}
