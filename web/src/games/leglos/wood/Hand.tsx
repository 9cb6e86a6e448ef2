/** The piece in the artist's hand. Its layers are painted once and then only moved, which keeps a drag smooth. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Bench } from "./bench";
import { knobDistance } from "./grips";
import { isStick, type Piece, SURFACE, VIEW_BOX } from "./pieces";
import { Outline, PieceFace, SHADOW } from "./WoodPicture";

/** A lifted piece's shadow falls this many times as far. */
const LIFT = 3;

/** Takes what is drawn around the origin to the piece's place and angle. */
function Layer({ at, children }: { at: Piece; children: ComponentChildren }) {
  const place = `${(100 * at.x) / SURFACE.width}%, ${(100 * at.y) / SURFACE.height}%`;
  const transform = `translate(${place}) rotate(${isStick(at.kind) ? at.angle : 0}deg)`;
  return (
    <div class="leglos-hand" style={{ transform }}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}

/** Marks a piece. With a `reach` above 0, it has a knob for turning at each end. */
function Halo({ piece, reach }: { piece: Piece; reach: number }) {
  const knobs = reach
    ? [-1, 1].map((side) => ({ x: side * knobDistance(piece, reach), scale: (side * reach) / 20 }))
    : [];
  return (
    <g class="leglos-halo">
      <Outline kind={piece.kind} grow={24} />
      {knobs.map(({ x, scale }) => (
        <g key={x} transform={`translate(${x} 0) scale(${scale})`}>
          <circle r="11" />
          <path d="M-1-7Q5 0-1 7m0-10v-4h4M-1 3v4h4" />
        </g>
      ))}
    </g>
  );
}

function MarkedPiece({ piece, lifted, reach }: { piece: Piece; lifted: boolean; reach: number }) {
  const { kind } = piece;
  const shadow = useMemo(
    () => lifted && <Outline kind={kind} fill-opacity={SHADOW.opacity} />,
    [kind, lifted],
  );
  const face = useMemo(
    () => (
      <g data-kind={lifted ? kind : undefined}>
        {lifted && <PieceFace kind={kind} />}
        <Halo piece={piece} reach={reach} />
      </g>
    ),
    [kind, lifted, reach],
  );
  return (
    <>
      <Layer at={{ ...piece, x: piece.x + LIFT * SHADOW.x, y: piece.y + LIFT * SHADOW.y }}>{shadow}</Layer>
      <Layer at={piece}>{face}</Layer>
    </>
  );
}

export function Hand({ bench, reach }: { bench: Bench; reach: number }) {
  const held = bench.held.value;
  const selected = bench.selected.value;
  const marked = held?.piece ?? (selected === null ? undefined : bench.wood.pieces()[selected]);
  const hasKnobs = selected !== null && (!held || held.index === selected);
  return marked ? <MarkedPiece piece={marked} lifted={held !== null} reach={hasKnobs ? reach : 0} /> : null;
}
