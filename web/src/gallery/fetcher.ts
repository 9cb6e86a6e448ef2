/** Fetches the gallery's pictures and summaries one at a time, since one drawing can be large. */

import { signal } from "@preact/signals";
import type { Session } from "../connection";
import type { Message, Refusal } from "../protocol";

/** Leaves room in the device's rate limit for its commands. */
const GAP_MS = 50;
const TOO_FAST_WAIT_MS = 1000;

type Kind = "picture" | "summary";

interface Request {
  kind: Kind;
  index: number;
}

const keyOf = ({ kind, index }: Request): string => `${kind} ${index}`;

export class Fetcher {
  /** One that the server can't give is null, so that it doesn't hold up the rest. */
  private readonly answers = signal<ReadonlyMap<string, Message<Kind> | null>>(new Map());
  /** The first is being asked for. */
  private queue: Request[] = [];
  private timer = 0;
  private readonly subscriptions: (() => void)[];

  constructor(private readonly session: Session) {
    this.subscriptions = [
      session.on("picture", (message) => this.keep({ kind: "picture", index: message.index }, message)),
      session.on("summary", (message) => this.keep({ kind: "summary", index: message.index }, message)),
      session.on("error", (refusal) => this.refused(refusal)),
      // A lost connection takes the open request with it.
      session.on("welcome", () => this.askIn(GAP_MS)),
    ];
  }

  /** Undefined until it has arrived. */
  get<K extends Kind>(kind: K, index: number): Message<K> | null | undefined {
    return this.answers.value.get(keyOf({ kind, index })) as Message<K> | null | undefined;
  }

  /** These go ahead of what was wanted earlier, since they are what is being looked at. */
  want(kind: Kind, indexes: number[]): void {
    const [asked, ...waiting] = this.queue;
    const requests = indexes.map((index) => ({ kind, index }));
    this.queue = this.unanswered([...(asked ? [asked] : []), ...requests, ...waiting]);
    if (!asked) this.askIn(0);
  }

  dispose(): void {
    clearTimeout(this.timer);
    for (const undo of this.subscriptions) undo();
  }

  private unanswered(requests: Request[]): Request[] {
    return requests.filter((request) => !this.answers.peek().has(keyOf(request)));
  }

  private askIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const [next] = this.queue;
      if (next) this.session.send({ type: `get_${next.kind}`, index: next.index });
    }, delayMs);
  }

  private keep(request: Request, answer: Message<Kind> | null): void {
    this.answers.value = new Map(this.answers.peek()).set(keyOf(request), answer);
    this.queue = this.unanswered(this.queue);
    this.askIn(GAP_MS);
  }

  private refused({ id, reason }: Refusal): void {
    const [asked] = this.queue;
    if (id !== undefined || !asked) return;
    const isWiped = asked.kind === "picture" && this.session.room.peek().wiped.includes(asked.index);
    if (reason === "damaged" || isWiped) this.keep(asked, null);
    else this.askIn(TOO_FAST_WAIT_MS);
  }
}
