/** A touch of the table. A swipe lays a stick, unless it begins on a handle. Nothing else tells them apart. */

import type { Drag, Reader } from "../../surface/contacts";
import { add, distance, type Point, subtract } from "../../surface/geometry";
import { DOUBLE_TAP_MS } from "../../ui";
import type { Bench, Held } from "./bench";
import { type Handle, handleAt } from "./handles";
import { along, bearing, endsOf, type Piece, SIZE } from "./pieces";
import { tap } from "./tap";

const SLOP_PX = { finger: 13, mouse: 6, handle: 2 };
/** A swipe that begins or ends this near a stick's end means that joint. */
const JOINT_SNAP_PX = 10;
const BENT_DETOUR_PX = 30;
const LONG_SWIPE = (SIZE.long_stick + SIZE.short_stick) / 2;
const SNAP_STEP_DEGREES = 90;
const SNAP_WITHIN_DEGREES = { swipe: 4, turn: 1.5 };

function straightened(angle: number, within: number): number {
  const nearest = Math.round(angle / SNAP_STEP_DEGREES) * SNAP_STEP_DEGREES;
  return Math.abs(nearest - angle) <= within ? nearest : angle;
}

function jointNear(pieces: readonly Piece[], point: Point, pixel: number): Point | undefined {
  return pieces
    .flatMap(endsOf)
    .filter((end) => distance(end, point) <= JOINT_SNAP_PX * pixel)
    .sort((one, other) => distance(one, point) - distance(other, point))[0];
}

/** A new stick from where the finger landed towards where it is. Coming back to the start calls it off. */
function swiped(bench: Bench, start: Point, finger: Point, pixel: number): Held | null {
  const pieces = bench.wood.pieces();
  const from = jointNear(pieces, start, pixel) ?? start;
  const joint = jointNear(pieces, finger, pixel);
  const kind = bench.swipeKind(distance(start, finger) >= LONG_SWIPE ? "long_stick" : "short_stick");
  if (!kind || distance(start, finger) <= SLOP_PX.finger * pixel) return null;
  const aimsAtJoint = joint && distance(from, joint) > SIZE.short_stick / 2;
  const swipe = bearing(start, finger);
  const level = straightened(swipe, SNAP_WITHIN_DEGREES.swipe);
  // A level or upright swipe stays so, even if its start has snapped to a joint.
  const free = level % SNAP_STEP_DEGREES === 0 ? level : bearing(from, finger);
  const angle = aimsAtJoint ? bearing(from, joint) : free;
  return { index: null, piece: { kind, ...along(from, angle, SIZE[kind] / 2), angle } };
}

function handled(piece: Piece, handle: Handle, start: Point, finger: Point): Piece {
  if (handle.does === "move") return { ...piece, ...add(piece, subtract(finger, start)) };
  const arm = (handle.side * SIZE[piece.kind]) / 2;
  const pivot = along(piece, piece.angle, -arm);
  const turn = bearing(pivot, finger) - bearing(pivot, start);
  const angle = straightened(piece.angle + turn, SNAP_WITHIN_DEGREES.turn);
  return { ...piece, ...along(pivot, angle, arm), angle };
}

/** The piece follows the finger in the hand, and is put down when it lifts. */
export function carrying(bench: Bench, heldAt: (finger: Point) => Held | null): Drag {
  return {
    move(finger) {
      bench.held.value = heldAt(finger);
    },
    end: () => bench.putDown(),
    cancel: () => bench.putBack(),
  };
}

/** Children draw a whole roof or square in one go, and must be told why they got one stick or none. */
function isBent(start: Point, trail: Point[], pixel: number): boolean {
  const end = trail.at(-1) ?? start;
  const detour = (point: Point): number =>
    distance(start, point) + distance(point, end) - distance(start, end);
  return trail.some((point) => detour(point) > BENT_DETOUR_PX * pixel);
}

function swiping(bench: Bench, start: Point, pixel: number): Drag {
  bench.selected.value = null;
  if (!bench.swipeKind("short_stick")) bench.adviseOfShortage("sticks");
  const trail: Point[] = [];
  const drag = carrying(bench, (finger) => {
    trail.push(finger);
    return swiped(bench, start, finger, pixel);
  });
  return {
    ...drag,
    end() {
      if (isBent(start, trail, pixel)) bench.advise("wood.table.straight");
      drag.end();
    },
  };
}

export function tableReader(bench: Bench): Reader {
  let lastTap = { point: { x: 0, y: 0 }, timeMs: Number.NEGATIVE_INFINITY };
  return (start, pixel, byFinger) => {
    const isSecondTap =
      start.timeMs - lastTap.timeMs < DOUBLE_TAP_MS &&
      distance(lastTap.point, start) <= SLOP_PX.finger * pixel;
    const index = bench.selected.value;
    const piece = index === null ? undefined : bench.wood.pieces()[index];
    const handle = piece && handleAt(piece, start, pixel);
    if (piece && handle) {
      const heldAt = (finger: Point): Held => ({ index, piece: handled(piece, handle, start, finger) });
      // The wobble of a double tap is no nudge.
      return { slopPx: isSecondTap ? SLOP_PX.mouse : SLOP_PX.handle, drag: () => carrying(bench, heldAt) };
    }
    return {
      slopPx: byFinger ? SLOP_PX.finger : SLOP_PX.mouse,
      drag: () => swiping(bench, start, pixel),
      tap(_trail, timeMs) {
        lastTap = { point: start, timeMs };
        if (!isSecondTap) tap(bench, start, pixel);
      },
    };
  };
}
