/** The wooden pieces and their geometry, in the units of the 4000 × 3000 surface. */

export const SURFACE = { width: 4000, height: 3000 } as const;
export const VIEW_BOX = `0 0 ${SURFACE.width} ${SURFACE.height}`;
export const KINDS = ["long_stick", "short_stick", "large_disk", "small_disk"] as const;
export const STICK_THICKNESS = 96;

export type Kind = (typeof KINDS)[number];
export type Supply = Record<Kind, number>;

export interface Point {
  x: number;
  y: number;
}

/** `x`, `y` is the centre, and `angle` runs clockwise from horizontal, in degrees. */
export interface Piece extends Point {
  kind: Kind;
  angle: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A stick's length, or a disk's diameter. */
export const SIZE: Record<Kind, number> = {
  long_stick: 1200,
  short_stick: 600,
  large_disk: 540,
  small_disk: 270,
};

export const FULL_SUPPLY: Supply = { long_stick: 7, short_stick: 14, large_disk: 4, small_disk: 8 };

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

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function isOnSurface({ x, y }: Point): boolean {
  return x >= 0 && x < SURFACE.width && y >= 0 && y < SURFACE.height;
}

/** The nearest position that the server accepts: whole numbers, and the centre on the surface. */
export function settle({ kind, x, y, angle }: Piece): Piece {
  return {
    kind,
    x: clamp(Math.round(x), 0, SURFACE.width - 1),
    y: clamp(Math.round(y), 0, SURFACE.height - 1),
    angle: ((Math.round(angle) % 360) + 360) % 360,
  };
}

function direction(piece: Piece): Point {
  const radians = (piece.angle * Math.PI) / 180;
  return { x: Math.cos(radians), y: Math.sin(radians) };
}

/** Where a point lies as seen from a piece's centre: `x` along the piece and `y` across it. */
export function seenFrom(piece: Piece, point: Point): Point {
  const along = direction(piece);
  const x = point.x - piece.x;
  const y = point.y - piece.y;
  return { x: x * along.x + y * along.y, y: y * along.x - x * along.y };
}

function halfExtent(piece: Piece): Point {
  const half = SIZE[piece.kind] / 2;
  if (!isStick(piece.kind)) return { x: half, y: half };
  const along = direction(piece);
  return { x: Math.abs(along.x) * half, y: Math.abs(along.y) * half };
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
