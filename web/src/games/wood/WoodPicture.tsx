/**
 * Draws wood as plain SVG. It needs no style sheet, filter or session, so the result can be printed, or
 * serialised and saved as a picture.
 */
import type { JSX, SVGAttributes } from "preact";
import { SURFACE } from "../../surface/geometry";
import { frameAround, isStick, type Kind, type Piece, SIZE, STICK_THICKNESS } from "./pieces";

const FELT_COLOR = "#1f4f57";

export const SHADOW = { x: 10, y: 20, opacity: 0.28 };
const RIM = 14;
export const PAINT: Record<Kind, { face: string; rim: string; grain: string }> = {
  long_stick: { face: "#f0cd92", rim: "#a9763a", grain: "#d9ab66" },
  short_stick: { face: "#fbe5bb", rim: "#b58549", grain: "#e6c388" },
  large_disk: { face: "#ffce33", rim: "#c98f0a", grain: "#ffe388" },
  small_disk: { face: "#f2553f", rim: "#a82a1c", grain: "#ff9580" },
};

/** A piece's outline around the origin, `grow` units larger all round. */
export function Outline({
  kind,
  grow = 0,
  ...paint
}: { kind: Kind; grow?: number } & SVGAttributes<SVGRectElement>): JSX.Element {
  const width = SIZE[kind] + 2 * grow;
  const height = isStick(kind) ? STICK_THICKNESS + 2 * grow : width;
  const corner = isStick(kind) ? 30 + grow : width / 2;
  return <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={corner} {...paint} />;
}

function grainPath(kind: Kind): string {
  const half = SIZE[kind] / 2;
  if (isStick(kind)) return `M${-half * 0.82} -12h${half * 0.95}M${-half * 0.2} 16h${half}`;
  const radius = half * 0.68;
  return `M${-radius} 0A${radius} ${radius} 0 0 1 0 ${-radius}`;
}

/** A piece's top side, around the origin. */
export function PieceFace({ kind }: { kind: Kind }): JSX.Element {
  const { face, rim, grain } = PAINT[kind];
  return (
    <>
      <Outline kind={kind} grow={-RIM / 2} fill={face} stroke={rim} stroke-width={RIM} />
      <path
        d={grainPath(kind)}
        fill="none"
        stroke={grain}
        stroke-width={isStick(kind) ? 9 : SIZE[kind] / 16}
        stroke-linecap="round"
      />
    </>
  );
}

/** One piece at its place on the surface. */
export function WoodPiece({ piece }: { piece: Piece }): JSX.Element {
  const { kind } = piece;
  const turn = `rotate(${isStick(kind) ? piece.angle : 0})`;
  return (
    <g transform={`translate(${piece.x} ${piece.y})`} data-kind={kind}>
      <g class="wood-piece">
        <Outline
          kind={kind}
          transform={`translate(${SHADOW.x} ${SHADOW.y}) ${turn}`}
          fill-opacity={SHADOW.opacity}
        />
        <g transform={turn}>
          <PieceFace kind={kind} />
        </g>
      </g>
    </g>
  );
}

interface WoodPictureProps {
  pieces: readonly Piece[];
  /** Zooms in on the pieces, rather than showing the whole surface. */
  crop?: boolean;
  /** How many of the pieces are laid so far. The frame fits them all, so that it holds still. */
  laid?: number;
  class?: string;
}

/** A finished picture, 4 wide by 3 high, that fills the width it is given. */
export function WoodPicture({ pieces, crop, laid, class: look }: WoodPictureProps): JSX.Element {
  const box = crop ? frameAround(pieces) : { x: 0, y: 0, ...SURFACE };
  return (
    <svg class={look} viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`} aria-hidden="true">
      <rect {...box} fill={FELT_COLOR} />
      {pieces.slice(0, laid).map((piece, index) => (
        <g key={index} style={{ "--order": index }}>
          <WoodPiece piece={piece} />
        </g>
      ))}
    </svg>
  );
}
