/** What a tap on the table does. In doubt it does what costs no wood. */
import { distance, type Point } from "../../surface/geometry";
import type { Bench } from "./bench";
import { isStick, type Kind, type Piece, SIZE, STICK_THICKNESS, seenFrom } from "./pieces";

/** A tap this near a stick was meant for it. */
const NEAR_MISS_PX = 16;
/** Disks are easier to hit, and are often laid side by side. */
const NEAR_DISK_PX = 6;
/** Past a stick's end, a tap this far along the disk's radius is a head on a neck. */
const HEAD_SHARE = 0.7;

/** How far the point is from the wood, as a share of what still counts as a hit. */
function missShare(piece: Piece, point: Point, pixel: number, laying: Kind): number {
  const half = SIZE[piece.kind] / 2;
  if (!isStick(piece.kind)) return Math.max(0, distance(piece, point) - half) / (NEAR_DISK_PX * pixel);
  const local = seenFrom(piece, point);
  const reach = NEAR_MISS_PX * pixel;
  const pastEnd = Math.max(0, Math.abs(local.x) - half) / Math.min(reach, (HEAD_SHARE * SIZE[laying]) / 2);
  return Math.hypot(pastEnd, Math.max(0, Math.abs(local.y) - STICK_THICKNESS / 2) / reach);
}

/** The index of the nearest piece that the tap hits; of two that overlap, the upper one. */
function hitIndex(pieces: readonly Piece[], point: Point, pixel: number, laying: Kind): number | null {
  const shares = pieces.map((piece) => missShare(piece, point, pixel, laying));
  const least = Math.min(...shares);
  return least <= 1 ? shares.lastIndexOf(least) : null;
}

/** With the small disk chosen, a large disk is a face, and all but its rim takes an eye. */
function isEye(bench: Bench, point: Point): boolean {
  const pieces = bench.wood.pieces();
  const covers = (kind: Kind, radius: number): boolean =>
    pieces.some((piece) => piece.kind === kind && distance(piece, point) <= radius);
  return (
    bench.diskSize.value === "small_disk" &&
    bench.tapKind() === "small_disk" &&
    covers("large_disk", SIZE.large_disk * 0.42) &&
    !covers("small_disk", SIZE.small_disk / 2)
  );
}

export function tap(bench: Bench, point: Point, pixel: number): void {
  const kind = bench.tapKind();
  const hit = hitIndex(bench.wood.pieces(), point, pixel, kind ?? "large_disk");
  const wantsPiece = bench.taken.value !== null || hit === null || isEye(bench, point);
  if (bench.selected.value !== null || !wantsPiece) bench.selected.value = hit;
  else if (kind) bench.put({ index: null, piece: { kind, x: point.x, y: point.y, angle: 0 } });
  else bench.adviseOfShortage("disks");
}
