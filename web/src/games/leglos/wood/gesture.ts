/** Reads one touch of the table, from landing to lifting, as a tap, a swipe, a slide or a turn. */
import type { Bench, Held } from "./bench";
import { type Grip, gripAt } from "./grips";
import { bearing, distance, isStick, type Point, SIZE } from "./pieces";

/** Where and when a pointer is, in surface units. */
export interface Touch extends Point {
  time_ms: number;
}

/** How precise a pointer is, in surface units. */
export interface Tolerance {
  /** How far from a piece it still takes hold. */
  reach: number;
  /** How far it may wobble and still be tapping. */
  slop: number;
}

const LONG_SWIPE = (SIZE.long_stick + SIZE.short_stick) / 2;
const SNAP_STEP_DEGREES = 45;
const SNAP_WITHIN_DEGREES = 4;
/** A finger that rests this long on a stick's end means to turn it. */
const REST_MS = 300;
/** A finger that strays this far outside a stick's turning circle is drawing the next stick. */
const STRAY = 220;

function snap(angle: number): number {
  const nearest = Math.round(angle / SNAP_STEP_DEGREES) * SNAP_STEP_DEGREES;
  return Math.abs(nearest - angle) <= SNAP_WITHIN_DEGREES ? nearest : angle;
}

export class Gesture {
  private readonly grip: Grip | null;
  private leftAt_ms: number | null = null;

  constructor(
    private readonly bench: Bench,
    private readonly start: Touch,
    private readonly tolerance: Tolerance,
  ) {
    this.grip = gripAt(bench.wood.pieces(), bench.selected.value, start, tolerance.reach);
  }

  move(touch: Touch): void {
    if (this.leftAt_ms === null && distance(this.start, touch) <= this.tolerance.slop) return;
    this.leftAt_ms ??= touch.time_ms;
    this.bench.held.value = this.heldAt(touch, this.leftAt_ms - this.start.time_ms);
  }

  end(touch: Touch): void {
    this.move(touch);
    if (this.leftAt_ms === null) this.tap();
    else this.bench.putDown();
  }

  private heldAt(touch: Point, rested_ms: number): Held | null {
    const { grip, start } = this;
    if (!grip) return this.swipe(touch);
    const { index, piece } = grip;
    if (grip.by === "middle") {
      return { index, piece: { ...piece, x: piece.x + touch.x - start.x, y: piece.y + touch.y - start.y } };
    }
    const angle = snap(piece.angle + bearing(piece, touch) - bearing(piece, start));
    const meansTurn = rested_ms >= REST_MS || this.bench.selected.value === index;
    const strayed = distance(piece, touch) > SIZE[piece.kind] / 2 + STRAY;
    return (strayed && !meansTurn && this.swipe(touch)) || { index, piece: { ...piece, angle } };
  }

  /** A new stick along the swipe. Coming back to the start calls it off. */
  private swipe(touch: Point): Held | null {
    const { start } = this;
    const length = distance(start, touch);
    const kind = this.bench.swipeKind(length >= LONG_SWIPE ? "long_stick" : "short_stick");
    if (!kind || length <= this.tolerance.slop) return null;
    const centre = { x: (start.x + touch.x) / 2, y: (start.y + touch.y) / 2 };
    return { index: null, piece: { kind, ...centre, angle: snap(bearing(start, touch)) } };
  }

  private tap(): void {
    const { bench, grip, start } = this;
    const kind = bench.tapKind();
    // Right beside a piece, a tap still lays a disk: a head belongs at the end of a neck.
    const tapped = grip && grip.gap <= this.tolerance.slop / 3 ? grip : null;
    if (tapped && isStick(tapped.piece.kind)) {
      bench.selected.value = bench.selected.value === tapped.index ? null : tapped.index;
      return;
    }
    // A disk on top of its twin would be wasted, but a small one on a large one makes an eye.
    if (!kind || (tapped && SIZE[kind] === SIZE[tapped.piece.kind])) return;
    if (tapped?.piece.kind === "small_disk" && !isStick(kind)) return;
    bench.held.value = { index: null, piece: { kind, x: start.x, y: start.y, angle: 0 } };
    bench.putDown();
  }
}
