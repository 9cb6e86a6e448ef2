import type { InkBatch } from "../../../protocol";
import { pointCount, sliceBatch } from "./log";

/** A little longer than the 50 ms between a busy server's batches, so that the line doesn't stall between them. */
export const PLAYOUT_MS = 70;
/** Batches that follow each other faster than this are smooth as they come. */
const SMOOTH_GAP_MS = 30;
const SAME_MESSAGE_MS = 5;

/** A line takes a step per point; an undo, a clear or a pose takes one. */
export function stepCount(batch: InkBatch): number {
  return batch.tool ? 1 : pointCount(batch);
}

/** Takes the first `steps` steps off the front of `queue`. */
export function takeSteps(queue: InkBatch[], steps: number): InkBatch[] {
  let whole = 0;
  let left = steps;
  for (const batch of queue) {
    if (stepCount(batch) > left) break;
    left -= stepCount(batch);
    whole++;
  }
  const taken = queue.splice(0, whole);
  const split = queue[0];
  if (split && left > 0) {
    taken.push(sliceBatch(split, 0, left));
    queue[0] = sliceBatch(split, left, pointCount(split));
  }
  return taken;
}

/** Spreads arriving batches over the frames until the next one is due. */
export class Playout {
  private readonly queue: InkBatch[] = [];
  private waitingSteps = 0;
  private takenAtMs = 0;
  private dueAtMs = 0;
  private pushedAtMs = 0;

  get idle(): boolean {
    return this.queue.length === 0;
  }

  push(batch: InkBatch, nowMs: number): void {
    if (this.idle) this.takenAtMs = nowMs;
    this.queue.push(batch);
    this.waitingSteps += stepCount(batch);
    const gapMs = nowMs - this.pushedAtMs;
    // Batches that arrive together, such as the end of one line and the start of the next, share their time.
    if (gapMs > SAME_MESSAGE_MS) this.dueAtMs = nowMs + (gapMs < SMOOTH_GAP_MS ? 0 : PLAYOUT_MS);
    this.pushedAtMs = nowMs;
  }

  take(nowMs: number): InkBatch[] {
    const share = nowMs >= this.dueAtMs ? 1 : (nowMs - this.takenAtMs) / (this.dueAtMs - this.takenAtMs);
    const steps = Math.ceil(this.waitingSteps * share);
    this.waitingSteps -= steps;
    this.takenAtMs = nowMs;
    return takeSteps(this.queue, steps);
  }
}
