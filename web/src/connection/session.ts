import { batch, computed, signal } from "@preact/signals";
import { transport } from "#transport";
import { refusalText } from "../i18n";
import type {
  Answer,
  ClientMessage,
  Command,
  Commands,
  DoorView,
  Incoming,
  May,
  Message,
  Refusal,
  ServerMessage,
  View,
} from "../protocol";
import { toast } from "../ui/toast";
import { Outbox } from "./outbox";
import { forgetTicket } from "./ticket";
import { loadToken, saveToken } from "./tokens";
import { type Link, type LinkEvents, UNREACHABLE, type Unnumbered } from "./transport";

/** Why a session stopped for good. It connects again only when the user asks. */
export type Ending = "replaced" | "kicked" | "full" | "closed" | "gone";

/** `no_upgrade`: the server answers HTTP, but something in between drops the WebSocket. */
export type Status = "connecting" | "online" | "offline" | "no_upgrade" | Ending;

interface CommandOptions {
  /** The caller shows a refusal itself. Otherwise it appears as a toast. */
  quiet?: boolean;
}

/** A command's fields may be left out if none is required. */
type Arguments<Fields> =
  Partial<Fields> extends Fields
    ? [fields?: Fields, options?: CommandOptions]
    : [fields: Fields, options?: CommandOptions];

export interface SessionProps {
  session: Session;
}

/** The game moved on before the move arrived. The screen shows that by itself. */
export function cameTooLate(answer: Answer): boolean {
  return answer.type === "error" && (answer.code === "stale" || answer.reason === "not_now");
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** One failed upgrade with a good HTTP answer may only be a server that has just come back. */
const FAILED_UPGRADES_TO_BLAME_PROXY = 3;
const ENDINGS: readonly unknown[] = ["replaced", "kicked", "full", "closed", "gone"];
/** A wrong rescue code is for its asker to show, and a room that has moved is found by connecting again. */
const NO_OBSTACLES: readonly string[] = ["bad_rescue", "moved"];

export function isEnding(value: unknown): value is Ending {
  return ENDINGS.includes(value);
}

function isDoorView(message: Incoming): message is DoorView {
  return message.type === "view" && message.room.at_door;
}

/** The spread keeps a whole class from coming back in the same instant. */
function retryDelayMs(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
}

/** This device's place in one room: all that a screen knows and can do. */
export class Session {
  readonly view = signal<View | null>(null);
  readonly room = computed(() => {
    if (!this.view.value) throw new Error("A screen was mounted before the first view.");
    return this.view.value.room;
  });
  /** Set while this device waits at the door. `view` is then out of date, or `null`. */
  readonly door = signal<DoorView["room"] | null>(null);
  /** The name with which it has knocked, until it has a seat. */
  knockedAs: string | null = null;
  readonly status = signal<Status>("connecting");
  /** What the server said instead of letting this device in, such as a damaged room or a full disk. */
  readonly obstacle = signal<Refusal | null>(null);
  private readonly outbox = new Outbox();
  private readonly listeners = new Set<(message: ServerMessage) => void>();
  private readonly lifetime = new AbortController();
  private link: Link | null = null;
  private viewAtMs = 0;
  private failures = 0;
  private failedUpgrades = 0;
  private retryTimer = 0;
  private settleRescue: ((refusal: Refusal | null) => void) | null = null;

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

  /** Waits out a lost connection, and applies exactly once. The changed view is there before the answer. */
  command<Verb extends keyof Commands>(
    type: Verb,
    ...[fields, options]: Arguments<Commands[Verb]["fields"]>
  ) {
    return this.submit<Commands[Verb]["reply"]>({ ...fields, type }, options);
  }

  /** A move in the game as this view shows it, by `seat` or else by whoever here may make it. */
  move<Moves extends Record<Verb, Command<unknown>>, Verb extends keyof Moves & string>(
    { prompt, may }: { prompt: number; may: May<Moves> },
    type: Verb,
    ...[fields, options]: Arguments<Moves[Verb]["fields"] & { seat?: number }>
  ): Promise<Answer<Moves[Verb]["reply"]>> {
    return this.submit({ prompt, seat: may[type]?.[0], ...fields, type }, options);
  }

  /** Sends a message that has no id. While offline it is dropped, and the result is false. */
  send(message: ClientMessage): boolean {
    return this.link?.send(message) ?? false;
  }

  /** Listens to one type of message from the server. Returns the undoing. */
  on<Type extends ServerMessage["type"]>(type: Type, listener: (message: Message<Type>) => void): () => void {
    const isWanted = (message: ServerMessage): message is Message<Type> => message.type === type;
    const filter = (message: ServerMessage): unknown => isWanted(message) && listener(message);
    this.listeners.add(filter);
    return () => void this.listeners.delete(filter);
  }

  /** The timer now, counted down from the last view on the monotonic clock. */
  msLeft(): number {
    const game = this.view.peek()?.game;
    return game ? Math.max(0, game.ms_left - (game.ticking ? performance.now() - this.viewAtMs : 0)) : 0;
  }

  /** Starts a fresh link at once, even after an ending. */
  connect(): void {
    this.disconnect();
    if (this.status.peek() === "online" || this.ended()) this.status.value = "connecting";
    this.openLink();
  }

  /** Makes this device the host, and resolves to why not. The status stays, and so does the asking screen. */
  rescue(rescueCode: string): Promise<Refusal | null> {
    this.disconnect();
    this.openLink(rescueCode);
    return new Promise((resolve) => {
      this.settleRescue = resolve;
    });
  }

  dispose(): void {
    this.lifetime.abort();
    this.disconnect();
    this.outbox.refuseAll(UNREACHABLE);
  }

  /** A move that loses a race with the timer or another player is no mistake, so it gets no message. */
  private async submit<Reply>(command: Unnumbered, options?: CommandOptions): Promise<Answer<Reply>> {
    if (this.ended()) return UNREACHABLE;
    const answer = await this.outbox.add<Reply>(command);
    const isQuiet = options?.quiet || ("prompt" in command && cameTooLate(answer)) || this.ended();
    if (answer.type === "error" && !isQuiet) toast(refusalText(answer));
    return answer;
  }

  private ended(): boolean {
    return this.lifetime.signal.aborted || isEnding(this.status.peek());
  }

  private openLink(rescueCode?: string): void {
    const events: LinkEvents = {
      received: (messages) => {
        for (const message of messages) {
          if (isDoorView(message)) this.showDoor(message);
          else this.receive(message);
        }
      },
      lost: (wasOpen) => this.lost(wasOpen),
    };
    const { code, tv } = this;
    const tokens = { token: loadToken(code, tv), beside: loadToken(code, !tv) };
    this.link = transport.connect({ code, tv, ...tokens, rescue: rescueCode }, events);
  }

  private disconnect(): void {
    this.settleRescue?.(UNREACHABLE);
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

  private receive(message: ServerMessage): void {
    if (message.type === "welcome") this.welcome(message);
    else if (message.type === "view") this.show(message);
    else if ("id" in message) this.outbox.answer(message);
    else if (message.type === "error") this.refused(message);
    for (const listener of this.listeners) listener(message);
  }

  private welcome({ token, last_id }: Message<"welcome">): void {
    saveToken(this.code, this.tv, token);
    forgetTicket();
    this.settleRescue?.(null);
    this.failures = 0;
    this.outbox.connect(last_id, (message) => this.link?.send(message));
  }

  private refused(refusal: Refusal): void {
    this.settleRescue?.(refusal);
    if (isEnding(refusal.code)) this.end(refusal.code);
    else if (refusal.reason === "no_such_room") this.end("gone");
    else if (refusal.reason === "too_large") this.outbox.refuseLargest(refusal);
    else if (refusal.reason === "bad_ticket") toast(refusalText(refusal));
    else if (!NO_OBSTACLES.includes(refusal.reason)) this.obstacle.value = refusal;
  }

  private show(view: View): void {
    this.viewAtMs = performance.now();
    batch(() => {
      this.view.value = view;
      this.door.value = null;
      this.status.value = "online";
    });
    if (view.room.mine.length > 0) this.knockedAs = null;
  }

  private showDoor({ room }: DoorView): void {
    this.knockedAs = this.tv ? null : room.name;
    batch(() => {
      this.door.value = room;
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
    const reply = await transport.invite(this.code);
    if (this.ended() || this.status.peek() === "online") return;
    this.obstacle.value = reply.ok || reply.refusal === UNREACHABLE ? null : reply.refusal;
    this.failedUpgrades = reply.ok ? this.failedUpgrades + 1 : 0;
    if (!reply.ok && reply.refusal.code === "not_found") this.end("gone");
    else this.status.value = this.failedUpgrades >= FAILED_UPGRADES_TO_BLAME_PROXY ? "no_upgrade" : "offline";
  }
}
