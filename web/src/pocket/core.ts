/** The C core as WebAssembly. pocket/exports.c is the other side. */
import type { Reply } from "../connection/transport";
import type { Changes, Commit, PartName } from "./record";

/** An address in the core's memory, where 0 is NULL. */
type Pointer = number;
export type LinkId = number;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  start(seed: Pointer): void;
  provide_weights(bytes: Pointer, size: number): void;
  provide_lexicon(bytes: Pointer, size: number): void;
  create_room(request: Pointer, nowMs: number): Pointer;
  open_link(code: Pointer, nowMs: number): Pointer;
  receive(link: LinkId, text: Pointer, nowMs: number): void;
  take_frame(link: LinkId): Pointer;
  is_closing(link: LinkId): number;
  close_link(link: LinkId, nowMs: number): void;
  peek_commit(): Pointer;
  complete_commit(nowMs: number): void;
  next_wake(): number;
  tick(nowMs: number): void;
  save(nowMs: number): void;
  read_list(bytes: Pointer, size: number): Pointer;
  deck(language: Pointer): Pointer;
  practise(question: Pointer): Pointer;
}

const SEED_BYTES = 32;

/** The core does no I/O. The C library names these calls all the same, and Jansson seeds its hashes by the clock. */
const NO_SYSTEM = new Proxy({}, { get: () => () => 0 });

const now = (): number => performance.now();

/** One hub, in a memory of its own, for at most one room. */
export class Core {
  private hasWeights = false;

  static async start(module: WebAssembly.Module, room: Changes): Promise<Core> {
    const store = {
      stored_snapshot: (): Pointer => core.putText(room.snapshot),
      stored_clock_ms: (): number => room.clockMs,
      stored_parts: (kind: Pointer, number: number): Pointer =>
        core.putText(room.bodies({ kind: core.textAt(kind) as PartName["kind"], number })),
    };
    const instance = await WebAssembly.instantiate(module, { store, wasi_snapshot_preview1: NO_SYSTEM });
    const core = new Core(instance.exports as unknown as Exports);
    return core;
  }

  private constructor(private readonly c: Exports) {
    c._initialize();
    c.start(this.put(crypto.getRandomValues(new Uint8Array(SEED_BYTES))));
  }

  /** Until it has them, computers recognise no drawing and know fewer words. Only the first call counts. */
  provideWeights(network: Uint8Array, lexicon: Uint8Array): void {
    if (this.hasWeights) return;
    this.c.provide_weights(this.put(network), network.length);
    this.c.provide_lexicon(this.put(lexicon), lexicon.length);
    this.hasWeights = true;
  }

  createRoom(request: object): Reply<{ code: string; token: string }> {
    return this.jsonAt(this.c.create_room(this.putText(JSON.stringify(request)), now()));
  }

  openLink(code: string): Reply<LinkId> {
    return this.jsonAt(this.c.open_link(this.putText(code), now()));
  }

  receive(link: LinkId, text: string): void {
    this.c.receive(link, this.putText(text), now());
  }

  takeFrames(link: LinkId): string[] {
    const frames = [];
    for (let frame = this.c.take_frame(link); frame; frame = this.c.take_frame(link)) {
      frames.push(this.textAt(frame));
    }
    return frames;
  }

  isClosing(link: LinkId): boolean {
    return this.c.is_closing(link) !== 0;
  }

  closeLink(link: LinkId): void {
    this.c.close_link(link, now());
  }

  /** The commit that is out, until `completeCommit`. */
  peekCommit(): Commit | null {
    const commit = this.c.peek_commit();
    return commit ? this.jsonAt(commit) : null;
  }

  completeCommit(): void {
    this.c.complete_commit(now());
  }

  /** Infinite once the hub has unloaded its room. */
  msUntilTick(): number {
    return Math.ceil(this.c.next_wake() - now());
  }

  tick(): void {
    this.c.tick(now());
  }

  /** Submits the ink and the clock without waiting for their turn. */
  save(): void {
    this.c.save(now());
  }

  readList<Body>(bytes: Uint8Array): Reply<Body> {
    return this.jsonAt(this.c.read_list(this.put(bytes), bytes.length));
  }

  deck<Body>(language: string): Reply<Body> {
    return this.jsonAt(this.c.deck(this.putText(language)));
  }

  practise<Body>(question: string): Reply<Body> {
    return this.jsonAt(this.c.practise(this.putText(question)));
  }

  /** Any call may grow the memory, which ends earlier views of it. */
  private get memory(): Uint8Array {
    return new Uint8Array(this.c.memory.buffer);
  }

  private put(bytes: Uint8Array): Pointer {
    const start = this.c.malloc(bytes.length + 1);
    if (!start) throw new RangeError("The core is out of memory.");
    this.memory.set(bytes, start);
    this.memory[start + bytes.length] = 0;
    return start;
  }

  private putText(text: string | undefined): Pointer {
    return text === undefined ? 0 : this.put(new TextEncoder().encode(text));
  }

  private textAt(start: Pointer): string {
    return new TextDecoder().decode(this.memory.subarray(start, this.memory.indexOf(0, start)));
  }

  private jsonAt<Value>(start: Pointer): Value {
    return JSON.parse(this.textAt(start));
  }
}
