import { batch, computed, signal } from "@preact/signals";
import { refusalText } from "../i18n";
import { toast } from "../ui/toast";
import { fetchInvite, UNREACHABLE } from "./http";
import { Link } from "./link";
import { Outbox } from "./outbox";
import type { Answer, Fields, Message, Refusal, View, Welcome } from "./protocol";
import type { CommandOptions, Ending, Session, Status } from "./session";
import { forgetTicket } from "./ticket";
import { loadToken, saveToken } from "./tokens";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** One failed upgrade with a good HTTP answer may only be a server that has just come back. */
const FAILED_UPGRADES_TO_BLAME_PROXY = 3;
const ENDINGS: readonly unknown[] = ["replaced", "kicked", "locked", "full", "closed", "gone"];

export function isEnding(value: unknown): value is Ending {
  return ENDINGS.includes(value);
}

/** The spread keeps a whole class from coming back in the same instant. */
function retryDelayMs(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
}

export class RoomSession implements Session {
  readonly view = signal<View | null>(null);
  readonly room = computed(() => (this.view.value as View).room);
  readonly status = signal<Status>("connecting");
  /** What the server said instead of letting this device in, such as a damaged room or a full disk. */
  readonly obstacle = signal<Refusal | null>(null);
  private readonly outbox = new Outbox();
  private readonly listeners = new Map<string, Set<(message: never) => void>>();
  private readonly lifetime = new AbortController();
  private link: Link | null = null;
  private viewAtMs = 0;
  private failures = 0;
  private failedUpgrades = 0;
  private retryTimer = 0;

  constructor(
    readonly code: string,
    readonly tv: boolean,
  ) {
    const whileAlive = { signal: this.lifetime.signal };
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), whileAlive);
    document.addEventListener("resume", () => this.wake(), whileAlive);
    addEventListener("online", () => this.wake(), whileAlive);
    this.connect();
  }

  async command(type: string, fields: Fields = {}, { quiet }: CommandOptions = {}): Promise<Answer> {
    if (this.ended()) return UNREACHABLE;
    const answer = await this.outbox.add({ ...fields, type });
    if (answer.type === "error" && !quiet && !this.ended()) toast(refusalText(answer));
    return answer;
  }

  move(type: string, seat: number | null, fields?: Fields, options?: CommandOptions): Promise<Answer> {
    const prompt = this.view.peek()?.game?.prompt;
    return this.command(type, { prompt, seat: seat ?? undefined, ...fields }, options);
  }

  send(message: Message): boolean {
    return this.link?.send(message) ?? false;
  }

  on<T = Message>(type: string, listener: (message: T) => void): () => void {
    const listeners = this.listeners.get(type) ?? new Set();
    this.listeners.set(type, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  msLeft(): number {
    const view = this.view.peek();
    if (!view?.game) return 0;
    const running = view.game.ticking && !view.room.paused;
    return Math.max(0, view.game.ms_left - (running ? performance.now() - this.viewAtMs : 0));
  }

  /** Starts a fresh link at once, even after an ending. */
  connect(): void {
    this.disconnect();
    if (this.status.peek() === "online" || this.ended()) this.status.value = "connecting";
    this.link = new Link(this.code, loadToken(this.code, this.tv), {
      received: (messages) => {
        for (const message of messages) this.receive(message);
      },
      lost: (wasOpen) => this.lost(wasOpen),
    });
  }

  dispose(): void {
    this.lifetime.abort();
    this.disconnect();
    this.outbox.refuseAll(UNREACHABLE);
  }

  private ended(): boolean {
    return this.lifetime.signal.aborted || isEnding(this.status.peek());
  }

  private disconnect(): void {
    clearTimeout(this.retryTimer);
    this.link?.close();
    this.link = null;
    this.outbox.disconnect();
  }

  /** The monotonic clock may have slept with the phone, so a running timer needs a fresh view. */
  private wake(): void {
    if (this.ended()) return;
    if (this.link && !this.view.peek()?.game?.ticking) this.link.ping();
    else this.connect();
  }

  private receive(message: Message): void {
    if (message.type === "welcome") this.welcome(message as Welcome);
    else if (message.type === "view") this.show(message as unknown as View);
    else if (typeof message.id === "number") this.outbox.answer(message as Answer);
    else if (message.type === "error") this.refused(message as Refusal);
    for (const listener of this.listeners.get(message.type) ?? []) listener(message as never);
  }

  private welcome({ token, last_id }: Welcome): void {
    saveToken(this.code, this.tv, token);
    forgetTicket();
    this.failures = 0;
    this.outbox.connect(last_id, (message) => this.send(message));
  }

  private refused(refusal: Refusal): void {
    if (isEnding(refusal.code)) this.end(refusal.code);
    else if (refusal.reason === "too_large") this.outbox.refuseLargest(refusal);
    else if (refusal.reason === "bad_ticket") toast(refusalText(refusal));
    else this.obstacle.value = refusal;
  }

  private show(view: View): void {
    this.viewAtMs = performance.now();
    batch(() => {
      this.view.value = view;
      this.status.value = "online";
    });
  }

  private end(ending: Ending): void {
    this.disconnect();
    this.status.value = ending;
    this.outbox.refuseAll(UNREACHABLE);
  }

  private lost(wasOpen: boolean): void {
    this.disconnect();
    if (wasOpen) this.failedUpgrades = 0;
    if (wasOpen || this.status.peek() !== "no_upgrade") this.status.value = "offline";
    if (!wasOpen) void this.diagnose();
    this.retryTimer = setTimeout(() => this.connect(), retryDelayMs(this.failures++));
  }

  /** A browser hides why a WebSocket failed, but plain HTTP tells a gone room from a gone server. */
  private async diagnose(): Promise<void> {
    const reply = await fetchInvite(this.code);
    if (this.ended() || this.status.peek() === "online") return;
    this.obstacle.value = reply.ok || reply.status === 0 ? null : reply.refusal;
    this.failedUpgrades = reply.ok ? this.failedUpgrades + 1 : 0;
    if (!reply.ok && reply.status === 404) this.end("gone");
    else this.status.value = this.failedUpgrades >= FAILED_UPGRADES_TO_BLAME_PROXY ? "no_upgrade" : "offline";
  }
}
