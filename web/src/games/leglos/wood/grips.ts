/** Which piece a finger has landed on, and whether it would slide or turn it. */
import { distance, isStick, type Piece, type Point, SIZE, STICK_THICKNESS, seenFrom } from "./pieces";

export interface Grip {
  index: number;
  piece: Piece;
  /** By its middle a piece slides, and by its end a stick turns. */
  by: "middle" | "end";
  /** How far outside the wood the finger is; 0 on it. */
  gap: number;
}

/** The share of a stick's length that counts as its middle. */
const MIDDLE_SHARE = 0.6;

/** How far a selected stick's knobs are from its centre: on a small screen, beyond its ends. */
export function knobDistance(piece: Piece, reach: number): number {
  return Math.max(SIZE[piece.kind] / 2, 2 * reach);
}

function diskGrip(piece: Piece, index: number, point: Point, reach: number): Grip | null {
  const radius = SIZE[piece.kind] / 2;
  const away = distance(piece, point);
  if (away > Math.max(radius, reach)) return null;
  return { index, piece, by: "middle", gap: Math.max(0, away - radius) };
}

function stickGrip(piece: Piece, index: number, point: Point, reach: number): Grip | null {
  const half = SIZE[piece.kind] / 2;
  const local = seenFrom(piece, point);
  const along = Math.abs(local.x);
  const gap = Math.hypot(Math.max(0, along - half), Math.max(0, Math.abs(local.y) - STICK_THICKNESS / 2));
  const isEnd = along > half * MIDDLE_SHARE;
  // An end reaches less far, because that is where the next piece usually goes.
  if (gap > (isEnd ? reach / 2 : reach)) return null;
  return { index, piece, by: isEnd ? "end" : "middle", gap };
}

/** A selected stick has three grips of full size, whatever its length: its middle and two knobs. */
function selectedGrip(piece: Piece, index: number, point: Point, reach: number): Grip | null {
  const local = seenFrom(piece, point);
  if (Math.hypot(local.x, local.y) <= reach) return { index, piece, by: "middle", gap: 0 };
  const fromKnob = Math.hypot(Math.abs(local.x) - knobDistance(piece, reach), local.y);
  return fromKnob <= reach ? { index, piece, by: "end", gap: 0 } : null;
}

/** The nearest piece within `reach` of the point; of two that overlap, the upper one. */
export function gripAt(
  pieces: readonly Piece[],
  selected: number | null,
  point: Point,
  reach: number,
): Grip | null {
  const chosen = selected === null ? undefined : pieces[selected];
  const onKnobs = selected !== null && chosen && selectedGrip(chosen, selected, point, reach);
  if (onKnobs) return onKnobs;
  let best: Grip | null = null;
  for (const [index, piece] of pieces.entries()) {
    const grip = (isStick(piece.kind) ? stickGrip : diskGrip)(piece, index, point, reach);
    if (grip && (!best || grip.gap <= best.gap)) best = grip;
  }
  return best;
}
