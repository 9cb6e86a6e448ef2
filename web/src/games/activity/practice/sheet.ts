import type { InkBatch } from "../../../protocol";
import { InkLog, pointCount } from "../ink/log";
import { takeSteps } from "../ink/playout";
import type { Ink } from "../ink/turn";

/** The computer's sketch takes this long. */
export const SKETCH_MS = 5000;
/** What a look is sent, to stay within a message's limit of values. */
const MOST_LINES = 60;
const MOST_POINTS = 240;

/** Paper that belongs to no room. It is drawn on, or lets a sketch grow. */
export class Sheet implements Ink {
  readonly log = new InkLog();
  private readonly listeners = new Set<() => void>();
  private readonly waiting: InkBatch[];
  private readonly points: number;
  private shown = 0;
  private beganAtMs: number | undefined;

  constructor(sketch: InkBatch[] = []) {
    this.waiting = [...sketch];
    this.points = sketch.reduce((sum, batch) => sum + pointCount(batch), 0);
  }

  write(batch: InkBatch): void {
    this.log.add(batch);
    for (const listener of this.listeners) listener();
  }

  playOut(nowMs: number): boolean {
    this.beganAtMs ??= nowMs;
    const due = Math.max(this.shown, Math.ceil((this.points * (nowMs - this.beganAtMs)) / SKETCH_MS));
    for (const batch of takeSteps(this.waiting, due - this.shown)) this.log.add(batch);
    this.shown = due;
    return this.waiting.length > 0;
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The drawing's outline, as x and y in turn for each line. */
  thinnedLines(): number[][] {
    const lines = this.log.visibleLines().slice(0, MOST_LINES);
    const stride = Math.ceil(lines.reduce((sum, line) => sum + pointCount(line), 0) / MOST_POINTS);
    return lines.map(({ points }) =>
      points.filter((_, place) => Math.floor(place / 2) % stride === 0 || place >= points.length - 2),
    );
  }
}
