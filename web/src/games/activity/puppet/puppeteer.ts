import { signal } from "@preact/signals";
import type { TurnInk } from "../ink/turn";
import { decodePose, encodePose, type Pose, restingPose } from "./pose";

/** The performer's puppet. Unlike a line, a pose that is out of date is worth nothing, so none queue up. */
export class Puppeteer {
  readonly pose = signal<Pose>(restingPose());
  private written: Pose | null = null;
  private touched = false;

  constructor(private readonly ink: TurnInk) {}

  /** Starts sending poses. Returns the function that stops it. */
  connect(): () => void {
    this.restore();
    const stops = [this.ink.onChange(() => this.restore()), this.ink.beforeSending(() => this.record())];
    return () => {
      for (const stop of stops) stop();
    };
  }

  set(pose: Pose): void {
    this.touched = true;
    this.pose.value = pose;
  }

  /** After a reload, the figure stands as the server last saw it. */
  private restore(): void {
    const stored = this.touched ? null : decodePose(this.ink.log.last);
    if (!stored) return;
    this.written = stored;
    this.pose.value = stored;
  }

  private record(): void {
    if (this.written === this.pose.value) return;
    this.written = this.pose.value;
    this.ink.log.add(encodePose(this.written, this.ink.log.nextNumber));
  }
}
