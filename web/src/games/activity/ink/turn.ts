import { MAX_INK_BATCH_POINTS } from "#generated";
import type { Session } from "../../../connection";
import { refusalText } from "../../../i18n";
import type { InkBatch, View } from "../../../protocol";
import { toast } from "../../../ui";
import { InkLog } from "./log";
import { Playout } from "./playout";

/** The tick sends poses, what a gap has left missing, and on a busy server all ink. */
const TICK_MS = 50;
const BATCHES_PER_TICK = 2;
/** Just under a frame at 60 Hz. It keeps faster screens within the server's INK_BATCHES_PER_SECOND. */
const SHORTEST_GAP_MS = 14;

/** What a paper needs of the ink on it. */
export type Ink = Pick<TurnInk, "log" | "write" | "playOut" | "onChange">;

/**
 * One turn's ink on one device. The performer's `log` is the truth, and whatever the server's copy lacks is
 * sent: the same loop carries live ink and makes up for a gap.
 */
export class TurnInk {
  /** What is on this device's paper. */
  log = new InkLog();
  /** What the server holds, as far as this device knows. */
  private stored = new InkLog();
  private synced = true;
  /** How many strokes of `log` are known to be stored whole. */
  private checked = 0;
  private paused = false;
  private serverIsBusy = false;
  private sentAtMs = 0;
  private playout = new Playout();
  private source: (() => void) | null = null;
  private readonly listeners = new Set<() => void>();

  /** `seat` is the performer's if this device holds it. */
  constructor(
    private readonly session: Session,
    readonly prompt: number,
    private readonly seat: number | null,
  ) {}

  /** Starts listening and sending. Returns the function that stops both. */
  connect(): () => void {
    const stops = [
      this.session.on("view", (view) => this.followPause(view)),
      this.session.on("pong", ({ busy }) => {
        this.serverIsBusy = Boolean(busy);
      }),
      this.session.on("welcome", () => this.distrustStored()),
      this.session.on("error", (error) => error.reason === "too_much_ink" && toast(refusalText(error))),
      this.session.on("ink", (batch) => batch.prompt === this.prompt && this.receive(batch)),
      this.session.on("ink_synced", ({ prompt }) => prompt === this.prompt && this.finishSync()),
    ];
    const timer = this.seat === null ? undefined : setInterval(() => this.tick(), TICK_MS);
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
    };
  }

  /** Asks the server what it holds. */
  sync(): void {
    this.distrustStored();
    this.session.send({ type: "get_ink" });
  }

  /** `source` runs each time that new ink could be sent, and may add some to the log. */
  beforeSending(source: () => void): () => void {
    this.source = source;
    return () => {
      this.source = null;
    };
  }

  write(batch: InkBatch): void {
    this.log.add(batch);
    this.notify();
    // The points of one pointer event go together.
    if (!this.serverIsBusy) queueMicrotask(() => this.sendMissing(1));
  }

  /** Moves the ink that is due onto the paper. Returns true while more is waiting. */
  playOut(nowMs: number): boolean {
    for (const batch of this.playout.take(nowMs)) this.log.add(batch);
    return !this.playout.idle;
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  private distrustStored(): void {
    this.synced = false;
    this.stored = new InkLog();
    this.checked = 0;
  }

  private receive(batch: InkBatch): void {
    if (!this.synced) this.stored.add(batch);
    else if (batch.tool === "pose") this.write(batch);
    else {
      this.playout.push(batch, performance.now());
      this.notify();
    }
  }

  private finishSync(): void {
    if (this.synced) return;
    this.synced = true;
    if (this.seat === null) {
      this.log = this.stored;
      this.playout = new Playout();
    } else {
      for (const stroke of this.stored.strokes) this.log.add({ ...stroke, from: 0 });
    }
    this.notify();
  }

  /** The server's copy may have holes anywhere, so after a sync every stroke is checked once. */
  private nextMissing(): InkBatch | null {
    for (let stroke = this.log.strokes[this.checked]; stroke; stroke = this.log.strokes[++this.checked]) {
      const batch = this.stored.lacking(stroke, MAX_INK_BATCH_POINTS);
      if (batch || stroke === this.log.last) return batch;
    }
    return null;
  }

  private get canSend(): boolean {
    return this.seat !== null && this.synced && this.session.room.value.pause_reason !== "host";
  }

  private tick(): void {
    if (this.canSend) this.source?.();
    this.sendMissing(BATCHES_PER_TICK);
  }

  private sendMissing(mostBatches: number): void {
    if (this.seat === null || performance.now() - this.sentAtMs < SHORTEST_GAP_MS) return;
    for (let sent = 0; sent < mostBatches && this.canSend; sent++) {
      const batch = this.nextMissing();
      if (!batch) return;
      this.sentAtMs = performance.now();
      const online = this.session.send({ type: "ink", seat: this.seat, prompt: this.prompt, ...batch });
      if (online) this.stored.add(batch);
      else this.distrustStored();
    }
  }

  /** The server dropped whatever was on its way when the host's pause began. */
  private followPause({ room }: View): void {
    if (this.paused && room.pause_reason !== "host" && this.seat !== null) this.sync();
    this.paused = room.pause_reason === "host";
  }
}
