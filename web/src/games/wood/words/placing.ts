/** How a piece lies, and where it is among the others. */
import { clamp, distance, type Point } from "../../../surface/geometry";
import { bearing, endsOf, isStick, type Piece, SIZE, seenFrom } from "../pieces";

/** Both run clockwise from pointing right, in steps of 45 degrees. */
const SLANTS = ["level", "falling", "upright", "rising"] as const;
const SIDES = [
  "right",
  "below_right",
  "below",
  "below_left",
  "left",
  "above_left",
  "above",
  "above_right",
] as const;

/** A stick looks slanted well before it is halfway to a diagonal. */
const STRAIGHT_WITHIN_DEGREES = 12;
/** Pieces that are this near look as if they touch. */
const TOUCH = 130;

export interface Placing {
  relation: (typeof SIDES)[number] | "inside" | "around" | "crosses" | "joins";
  /** The piece that it is told by, and for `joins` a second one. */
  other: Piece;
  second?: Piece;
  /** For a side. */
  touches?: boolean;
}

export function slantOf({ angle }: Piece): (typeof SLANTS)[number] {
  const turn = ((angle % 180) + 180) % 180;
  const isStraight = Math.abs(turn - Math.round(turn / 90) * 90) <= STRAIGHT_WITHIN_DEGREES;
  const step = isStraight ? 2 * Math.round(turn / 90) : 2 * Math.floor(turn / 90) + 1;
  return SLANTS[step] ?? "level";
}

function sideOf(piece: Piece, other: Piece): (typeof SIDES)[number] {
  return SIDES.at(Math.round(bearing(other, piece) / 45)) ?? "right";
}

const radiusOf = ({ kind }: Piece): number => (isStick(kind) ? 0 : SIZE[kind] / 2);

/** Below 0 inside a disk. */
function gapTo(piece: Piece, point: Point): number {
  const reach = isStick(piece.kind) ? SIZE[piece.kind] / 2 : 0;
  const seen = seenFrom(piece, point);
  return distance(seen, { x: clamp(seen.x, -reach, reach), y: 0 }) - radiusOf(piece);
}

/** For pieces that don't cross. */
function gapBetween(one: Piece, other: Piece): number {
  const gaps = (from: Piece, to: Piece): number[] =>
    [from, ...endsOf(from)].map((point) => gapTo(to, point) - radiusOf(from));
  return Math.min(...gaps(one, other), ...gaps(other, one));
}

/** Its ends stick out on both sides of the other's line. */
function straddles(stick: Piece, other: Piece): boolean {
  const offsets = endsOf(stick).map((end) => seenFrom(other, end).y);
  return Math.min(...offsets) < -TOUCH && Math.max(...offsets) > TOUCH;
}

const cross = (one: Piece, other: Piece): boolean => straddles(one, other) && straddles(other, one);
const liesIn = (piece: Piece, disk: Piece): boolean =>
  radiusOf(piece) < radiusOf(disk) && distance(piece, disk) < radiusOf(disk) - radiusOf(piece) / 2;

function joining(stick: Piece, others: readonly Piece[]): Placing | null {
  const [other, second] = endsOf(stick).map((end) => others.find((piece) => gapTo(piece, end) <= TOUCH));
  return other && second && other !== second ? { relation: "joins", other, second } : null;
}

/** The relation that says most. The first piece has none. */
export function placingOf(piece: Piece, others: readonly Piece[]): Placing | null {
  const by = (relation: Placing["relation"], holds: (other: Piece) => boolean): Placing | null => {
    const other = others.find(holds);
    return other ? { relation, other } : null;
  };
  const [nearest] = [...others].sort((one, other) => gapBetween(piece, one) - gapBetween(piece, other));
  if (!nearest) return null;
  return (
    by("inside", (other) => liesIn(piece, other)) ??
    by("around", (other) => liesIn(other, piece)) ??
    by("crosses", (other) => cross(piece, other)) ??
    joining(piece, others) ?? {
      relation: sideOf(piece, nearest),
      other: nearest,
      touches: gapBetween(piece, nearest) <= TOUCH,
    }
  );
}
