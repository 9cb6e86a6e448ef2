import { type Caller, encode, type Link, type LinkEvents, type Numbered } from "../connection/transport";
import type { ClientMessage, Refusal } from "../protocol";
import type { Line, Listener } from "./keeper";
import { broadcast } from "./windows";

const REPLACED: Refusal = { type: "error", code: "replaced", reason: "replaced", message: "" };

/** Finds the room's keeper, and connects the listener. `null` means that it is worth trying again. */
export type Dial = (listener: Listener) => Promise<Line | Refusal | null>;

/** One line to a room's keeper, from its hello to its end. */
export class PocketLink implements Link {
  private line: Line | null = null;
  private isClosed = false;

  constructor(
    dial: Dial,
    private readonly caller: Caller,
    private readonly events: LinkEvents,
  ) {
    void this.open(dial);
  }

  send(message: ClientMessage | Numbered): boolean {
    this.line?.send(encode(message));
    return this.line !== null;
  }

  /** A line in this window can't die unnoticed, and one to another window has its beats. */
  ping(): void {}

  close(): void {
    this.isClosed = true;
    this.line?.close();
    this.line = null;
  }

  private async open(dial: Dial): Promise<void> {
    const outcome = await dial({
      hear: (frame) => this.isClosed || this.events.received(JSON.parse(frame)),
      hangUp: (replaced) => this.end(replaced && !this.caller.tv ? REPLACED : null),
    });
    if (!outcome || "code" in outcome) return this.end(outcome);
    this.line = outcome;
    if (this.isClosed) return this.close();
    const { code, tv, token, beside } = this.caller;
    this.send({ type: "hello", token, beside });
    // An open TV shows whichever game is played.
    if (!tv) broadcast({ type: "follow", code });
  }

  private end(refusal: Refusal | null): void {
    if (this.isClosed) return;
    this.close();
    if (refusal) this.events.received([refusal]);
    else this.events.lost(true);
  }
}
