/** The felt that the wood is laid on: for watching, or for building on. */
import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useId, useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { Contacts } from "../../surface/contacts";
import { SURFACE } from "../../surface/geometry";
import { announce } from "../../ui";
import type { Bench } from "./bench";
import { tableReader } from "./gesture";
import { Hand } from "./Hand";
import { pressKey } from "./keyboard";
import { type Piece, VIEW_BOX } from "./pieces";
import { WoodPiece } from "./WoodPicture";
import { InWords } from "./words/InWords";
import { useTelling } from "./words/telling";

export function Table({ pieces, children }: { pieces: readonly Piece[]; children?: ComponentChildren }) {
  return (
    <div class="wood-table wood-watched">
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        {pieces.map((piece, index) => (
          <WoodPiece key={index} piece={piece} />
        ))}
      </svg>
      <InWords pieces={pieces} />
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
  if (!piece) return t("wood.table.pieces", { count: bench.wood.pieces().length });
  const x = Math.round((100 * piece.x) / SURFACE.width);
  const y = Math.round((100 * piece.y) / SURFACE.height);
  return t("wood.table.held", { kind: t(`wood.kind.${piece.kind}`), x, y, angle: piece.angle });
}

interface BuildingTableProps {
  bench: Bench;
  surface: RefObject<HTMLDivElement | null>;
  /** The surface's width on the screen. */
  widthPx: number;
  locked: boolean;
  children?: ComponentChildren;
}

export function BuildingTable({ bench, surface, widthPx, locked, children }: BuildingTableProps) {
  const helpId = useId();
  // A guesser who can't see may share this device.
  useTelling(bench.wood.pieces());
  // A touch that began on the last picture must not lay wood on the next.
  const contacts = useMemo(() => new Contacts(locked ? () => null : tableReader(bench)), [bench, locked]);
  // A piece that stayed in the air would look laid, though nobody else sees it.
  useEffect(() => bench.putBack(), [locked]);

  function press(event: KeyboardEvent): void {
    if (locked || !pressKey(bench, event)) return;
    event.preventDefault();
    bench.selected.value = null;
    if (!event.repeat) announce(describeHand(bench));
  }

  return (
    <div class="wood-table">
      <div
        ref={surface}
        class="wood-surface"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the table takes keys of its own
        tabIndex={0}
        aria-label={t("wood.table.title")}
        aria-describedby={helpId}
        data-surface
        {...contacts.handlers}
        onKeyDown={press}
        onBlur={() => contacts.isDragging || bench.putBack()}
      >
        <LaidWood bench={bench} />
        <Hand bench={bench} pixel={widthPx && SURFACE.width / widthPx} />
        <p id={helpId} class="wood-keys">
          {t("wood.table.keys")}
        </p>
      </div>
      {children}
    </div>
  );
}
