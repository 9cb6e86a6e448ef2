/** The piece in the artist's hand. Its layers are painted once and then only moved, which keeps a drag smooth. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { SURFACE } from "../../surface/geometry";
import type { Bench } from "./bench";
import { knobDistance } from "./handles";
import { isStick, type Piece, SIZE, VIEW_BOX } from "./pieces";
import { Outline, PieceFace, SHADOW } from "./WoodPicture";

/** A lifted piece's shadow falls this many times as far. */
const LIFT = 3;

/** Takes what is drawn around the origin to the piece's place and angle. */
function Layer({ at, children }: { at: Piece; children: ComponentChildren }) {
  const place = `${(100 * at.x) / SURFACE.width}%, ${(100 * at.y) / SURFACE.height}%`;
  const transform = `translate(${place}) rotate(${isStick(at.kind) ? at.angle : 0}deg)`;
  return (
    <div class="wood-hand" style={{ transform }}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}

const MOVE_ARROWS = "M0-8V8M-8 0H8M-2.5-5.5 0-8l2.5 2.5m-5 11L0 8l2.5-2.5m-8-8L-8 0l2.5 2.5m11-5L8 0 5.5 2.5";
const TURN_ARROWS = "M-1-7Q5 0-1 7m0-10v-4h4M-1 3v4h4";

/** Drawn in pixels, so that it is as large on any table. */
function Knob({ x, pixel, arrows }: { x: number; pixel: number; arrows: string }) {
  return (
    <g class="wood-knob" transform={`translate(${x} 0) scale(${x < 0 ? -pixel : pixel})`}>
      <circle r="12" />
      <path d={arrows} />
    </g>
  );
}

/** Marks a piece. With a `pixel` above 0, it has its handles. */
function Halo({ piece, pixel }: { piece: Piece; pixel: number }) {
  const far = knobDistance(piece, pixel);
  const sides = pixel && isStick(piece.kind) ? [-1, 1] : [];
  return (
    <g class="wood-halo">
      <Outline kind={piece.kind} grow={24} />
      {sides.map((side) => (
        <g key={side}>
          <path class="wood-stem" d={`M${(side * SIZE[piece.kind]) / 2} 0H${side * far}`} />
          <Knob x={side * far} pixel={pixel} arrows={TURN_ARROWS} />
        </g>
      ))}
      {pixel > 0 && <Knob x={0} pixel={pixel} arrows={MOVE_ARROWS} />}
    </g>
  );
}

function MarkedPiece({ piece, lifted, pixel }: { piece: Piece; lifted: boolean; pixel: number }) {
  const { kind } = piece;
  const shadow = useMemo(
    () => lifted && <Outline kind={kind} fill-opacity={SHADOW.opacity} />,
    [kind, lifted],
  );
  const face = useMemo(
    () => (
      <g data-kind={lifted ? kind : undefined}>
        {lifted && <PieceFace kind={kind} />}
        <Halo piece={piece} pixel={pixel} />
      </g>
    ),
    [kind, lifted, pixel],
  );
  return (
    <>
      <Layer at={{ ...piece, x: piece.x + LIFT * SHADOW.x, y: piece.y + LIFT * SHADOW.y }}>{shadow}</Layer>
      <Layer at={piece}>{face}</Layer>
    </>
  );
}

export function Hand({ bench, pixel }: { bench: Bench; pixel: number }) {
  const held = bench.held.value;
  const selected = bench.selected.value;
  const marked = held?.piece ?? (selected === null ? undefined : bench.wood.pieces()[selected]);
  const hasHandles = selected !== null && (!held || held.index === selected);
  return marked ? <MarkedPiece piece={marked} lifted={held !== null} pixel={hasHandles ? pixel : 0} /> : null;
}
