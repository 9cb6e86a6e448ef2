/** Runs one room's hub in this window. It does for the hub what server/net and server/store do on a server. */
import { loadToken } from "../connection/tokens";
import type { Core, LinkId } from "./core";
import { type Hold, writeRoom } from "./database";
import { Changes } from "./record";
import { weights } from "./weights";

/** A page's end of a link. */
export interface Listener {
  hear(frame: string): void;
  /** `replaced`: the players have opened the room in another window. */
  hangUp(replaced: boolean): void;
}

export interface Line {
  send(text: string): void;
  close(): void;
}

/** The hub would store ink only every 1.5 seconds, since a server's drawer can send it again. */
const SAVE_INK_AFTER_MS = 200;
const HELLO = '{"type":"hello"';

/** The rooms that this window keeps, by code. */
export const keepers = new Map<string, Keeper>();

export class Keeper {
  private readonly listeners = new Map<LinkId, Listener>();
  /** What IndexedDB has refused so far. It goes into the next write. */
  private unsaved: Changes | null = null;
  private writing: Promise<void> | null = null;
  private tickTimer = 0;
  private saveTimer = 0;

  /** `room` is what the core reads from. */
  constructor(
    private readonly code: string,
    private readonly core: Core,
    private readonly room: Changes,
    private readonly hold: Hold,
  ) {
    keepers.set(code, this);
  }

  /** Stores the room that the core has just made. Returns false if its code was taken. */
  async storeNewRoom(): Promise<boolean> {
    this.flush();
    await this.writing;
    return this.isKeeping;
  }

  /** A room that can't be opened says why in a frame, as a server's socket does. */
  connect(listener: Listener): Line {
    const reply = this.core.openLink(this.code);
    if (!reply.ok) {
      listener.hear(JSON.stringify([reply.refusal]));
      return { send() {}, close: () => this.run(() => {}) };
    }
    const link = reply.body;
    this.listeners.set(link, listener);
    // The core reuses the address of a link that it has freed.
    const whileOpen = (action: () => void) => this.listeners.get(link) === listener && this.run(action);
    return {
      send: (text) => whileOpen(() => this.receive(link, text)),
      close: () => whileOpen(() => this.forget(link)),
    };
  }

  tick(): void {
    this.run(() => this.core.tick());
  }

  save(): void {
    this.run(() => this.core.save());
  }

  /** For when space has been made. */
  writeUnsaved(): void {
    if (this.writing || !this.unsaved) return;
    this.writing = this.write(this.unsaved).then(() => {
      this.writing = null;
      this.run(() => {});
    });
  }

  /** Gives the room up, if the other window's hold is the later one. */
  yieldTo({ revision, tv }: Hold): void {
    if (revision > this.hold.revision) this.stop(!tv);
  }

  private get isKeeping(): boolean {
    return keepers.get(this.code) === this;
  }

  private receive(link: LinkId, text: string): void {
    this.core.receive(link, text.startsWith(HELLO) ? this.vouchFor(text) : text);
    this.saveTimer ||= setTimeout(() => {
      this.saveTimer = 0;
      this.save();
    }, SAVE_INK_AFTER_MS);
  }

  /** A TV needs no knock, even where blocked storage keeps the players' token from its window. */
  private vouchFor(hello: string): string {
    return JSON.stringify({ beside: loadToken(this.code, false), ...JSON.parse(hello) });
  }

  private forget(link: LinkId): void {
    this.listeners.delete(link);
    this.core.closeLink(link);
  }

  /** A core that has trapped is of no more use. The links come back, and start a new one from what is stored. */
  private run(action: () => void): void {
    if (!this.isKeeping) return;
    try {
      const bytes = weights.peek();
      if (bytes) this.core.provideWeights(...bytes);
      action();
      this.flush();
    } catch (error) {
      this.stop(false);
      throw error;
    }
  }

  /** Listeners hear later, so that none calls the core from within. */
  private flush(): void {
    for (const [link, listener] of this.listeners) {
      for (const frame of this.core.takeFrames(link)) queueMicrotask(() => listener.hear(frame));
      if (!this.core.isClosing(link)) continue;
      this.forget(link);
      queueMicrotask(() => listener.hangUp(false));
      this.flush();
    }
    this.startWriting();
    this.awaitTick();
  }

  private startWriting(): void {
    const submitted = this.writing ? null : this.core.peekCommit();
    if (!submitted) return;
    const commit = this.room.withInkErased(submitted);
    this.unsaved ??= new Changes();
    this.unsaved.add(commit);
    this.writing = this.write(this.unsaved).then(() => {
      this.writing = null;
      this.room.add(commit);
      this.run(() => this.core.completeCommit());
    });
  }

  /** If the write fails, the page says so, and play goes on in memory. */
  private write(changes: Changes): Promise<void> {
    return writeRoom(this.code, this.hold, changes).then(
      (rival) => {
        this.unsaved = null;
        this.hold.revision++;
        if (rival) this.stop(!rival.tv);
      },
      () => {},
    );
  }

  /**
   * A hidden page's timers fire late, which the hub would take for one freeze after another. So here the clock
   * stands while the page is hidden, unless a TV's beats drive it.
   */
  private awaitTick(): void {
    clearTimeout(this.tickTimer);
    const waitMs = this.core.msUntilTick();
    const isIdle = !Number.isFinite(waitMs);
    if (isIdle && this.listeners.size === 0 && !this.unsaved) this.stop(false);
    else if (!isIdle && !document.hidden) this.tickTimer = setTimeout(() => this.tick(), waitMs);
  }

  private stop(replaced: boolean): void {
    if (!this.isKeeping) return;
    keepers.delete(this.code);
    for (const listener of this.listeners.values()) queueMicrotask(() => listener.hangUp(replaced));
  }
}

document.addEventListener("visibilitychange", () => {
  for (const keeper of keepers.values()) {
    if (document.hidden) keeper.save();
    else keeper.tick();
  }
});
