import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Answer, Fields, Message, RoomView, View } from "./protocol";

/** Why a session stopped for good. It connects again only when the user asks. */
export type Ending = "replaced" | "kicked" | "locked" | "full" | "closed" | "gone";

/** `no_upgrade`: the server answers HTTP, but something in between drops the WebSocket. */
export type Status = "connecting" | "online" | "offline" | "no_upgrade" | Ending;

export interface CommandOptions {
  /** The caller shows a refusal itself. Otherwise it appears as a toast. */
  quiet?: boolean;
}

/** This device's place in one room: all that a screen knows and can do. */
export interface Session {
  readonly code: string;
  readonly tv: boolean;
  readonly view: Signal<View | null>;
  /** Screens are only mounted once there is a view. */
  readonly room: ReadonlySignal<RoomView>;
  readonly status: Signal<Status>;
  /** Waits out a lost connection, and applies exactly once. The changed view is there before the answer. */
  command(type: string, fields?: Fields, options?: CommandOptions): Promise<Answer>;
  /** A command with the current prompt. The host's own moves need no seat. */
  move(type: string, seat: number | null, fields?: Fields, options?: CommandOptions): Promise<Answer>;
  /** Sends a message that has no id. While offline it is dropped, and the result is false. */
  send(message: Message): boolean;
  /** Listens to one type of message from the server, `welcome` and `view` included. Returns the undoing. */
  on<T = Message>(type: string, listener: (message: T) => void): () => void;
  /** The timer now, counted down from the last view on the monotonic clock. */
  msLeft(): number;
}
