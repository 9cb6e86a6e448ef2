/** The wooden pieces and their geometry, in the units of the 4000 × 3000 surface. */
import { DISK_WIDTH, LARGE_DISKS, LONG_STICKS, SHORT_STICKS, SMALL_DISKS, STICK_LENGTH } from "#generated";
import { type Box, heading, onSurface, type Point, SURFACE, step } from "../../surface/geometry";

export const VIEW_BOX = `0 0 ${SURFACE.width} ${SURFACE.height}`;
export const KINDS = ["long_stick", "short_stick", "large_disk", "small_disk"] as const;
export const STICK_THICKNESS = 96;

export type Kind = (typeof KINDS)[number];
export type Supply = Record<Kind, number>;

/** `x`, `y` is the centre, and `angle` runs clockwise from horizontal, in degrees. */
export interface Piece extends Point {
  kind: Kind;
  angle: number;
}

/** A stick's length, or a disk's diameter. */
export const SIZE: Record<Kind, number> = {
  long_stick: STICK_LENGTH,
  short_stick: STICK_LENGTH / 2,
  large_disk: DISK_WIDTH,
  small_disk: DISK_WIDTH / 2,
};

export const FULL_SUPPLY: Supply = {
  long_stick: LONG_STICKS,
  short_stick: SHORT_STICKS,
  large_disk: LARGE_DISKS,
  small_disk: SMALL_DISKS,
};

export const OTHER_SIZE: Record<Kind, Kind> = {
  long_stick: "short_stick",
  short_stick: "long_stick",
  large_disk: "small_disk",
  small_disk: "large_disk",
};

export function isStick(kind: Kind): boolean {
  return kind === "long_stick" || kind === "short_stick";
}

export function supplyWithout(supply: Supply, used: readonly Piece[]): Supply {
  const left = { ...supply };
  for (const piece of used) left[piece.kind] -= 1;
  return left;
}

/** In degrees, as a piece's angle is. */
export function bearing(from: Point, to: Point): number {
  return (heading(from, to) * 180) / Math.PI;
}

/** The point `length` away from `from`, at an angle in degrees. */
export function along(from: Point, angle: number, length: number): Point {
  return step(from, (angle * Math.PI) / 180, length);
}

/** A stick's ends, the one that its angle points to last. A disk has none. */
export function endsOf(piece: Piece): Point[] {
  return isStick(piece.kind)
    ? [-1, 1].map((side) => along(piece, piece.angle, (side * SIZE[piece.kind]) / 2))
    : [];
}

/** The nearest position that the server accepts: whole numbers, and the centre on the surface. */
export function settle(piece: Piece): Piece {
  return { kind: piece.kind, ...onSurface(piece), angle: ((Math.round(piece.angle) % 360) + 360) % 360 };
}

function direction(piece: Piece): Point {
  return along({ x: 0, y: 0 }, piece.angle, 1);
}

/** Where a point lies as seen from a piece's centre: `x` along the piece and `y` across it. */
export function seenFrom(piece: Piece, point: Point): Point {
  const axis = direction(piece);
  const x = point.x - piece.x;
  const y = point.y - piece.y;
  return { x: x * axis.x + y * axis.y, y: y * axis.x - x * axis.y };
}

function halfExtent(piece: Piece): Point {
  const half = SIZE[piece.kind] / 2;
  if (!isStick(piece.kind)) return { x: half, y: half };
  const axis = direction(piece);
  return { x: Math.abs(axis.x) * half, y: Math.abs(axis.y) * half };
}

/** A box of the surface's shape around the pieces, with a margin. */
export function frameAround(pieces: readonly Piece[]): Box {
  if (pieces.length === 0) return { x: 0, y: 0, ...SURFACE };
  const edges = (axis: "x" | "y"): [number, number] => [
    Math.min(...pieces.map((piece) => piece[axis] - halfExtent(piece)[axis])),
    Math.max(...pieces.map((piece) => piece[axis] + halfExtent(piece)[axis])),
  ];
  const [left, right] = edges("x");
  const [top, bottom] = edges("y");
  const margin = 440;
  const smallestZoom = 0.45;
  const zoom = Math.max(
    smallestZoom,
    (right - left + margin) / SURFACE.width,
    (bottom - top + margin) / SURFACE.height,
  );
  const width = SURFACE.width * zoom;
  const height = SURFACE.height * zoom;
  return { x: (left + right - width) / 2, y: (top + bottom - height) / 2, width, height };
}
