/** The core inside this page. The window in which people play keeps the room, and a TV links to that window. */
import { type Caller, encode, type Reply, type Transport, UNREACHABLE } from "../connection/transport";
import type { PracticeQuestion, Refusal } from "../protocol";
import { Core } from "./core";
import { readRoom, readToken, writeRoom } from "./database";
import { Keeper, keepers, type Line, type Listener } from "./keeper";
import { PocketLink } from "./link";
import { coreModule } from "./module";
import { Changes } from "./record";
import { weights } from "./weights";
import { broadcast, dialKeeper } from "./windows";

const GONE: Refusal = { type: "error", code: "gone", reason: "no_such_room", message: "" };
const UNREADABLE: Refusal = { type: "error", code: "storage", reason: "storage", message: "" };

/** A core that can't be fetched or compiled is this edition's missing server. */
async function ask<Body>(
  question: (core: Core, room: Changes) => Reply<Body> | Promise<Reply<Body>>,
): Promise<Reply<Body>> {
  const module = await coreModule().catch(() => null);
  if (!module) return { ok: false, refusal: UNREACHABLE };
  const room = new Changes();
  return question(await Core.start(module, room), room);
}

async function createRoom(request: object): Promise<Reply<{ code: string; token: string }>> {
  return ask(async (core, room) => {
    const reply = core.createRoom(request);
    if (!reply.ok) return reply;
    const keeper = new Keeper(reply.body.code, core, room, { revision: 0, tv: false });
    return (await keeper.storeNewRoom()) ? reply : createRoom(request);
  });
}

/** Loads the room and raises its revision, which ends the hold of any other window. */
async function take(code: string, tv: boolean, core: Core, room: Changes): Promise<Reply<Keeper>> {
  const stored = await readRoom(code).catch(() => UNREADABLE);
  if (!stored || "code" in stored) return { ok: false, refusal: stored ?? GONE };
  const hold = { revision: stored.revision, tv };
  const claim = Object.assign(new Changes(), { clockMs: stored.whole.clockMs });
  // With a full disk the claim fails, and the first write that succeeds decides instead.
  const rival = await writeRoom(code, hold, claim).catch(() => undefined);
  if (rival) return take(code, tv, core, room);
  if (rival === null) {
    hold.revision++;
    broadcast({ type: "taken", code, hold });
  }
  room.add(stored.whole);
  return { ok: true, body: new Keeper(code, core, room, hold) };
}

/** A link that is replaced while it dials must not start a second keeper. */
let taking: Promise<unknown> = Promise.resolve();

function keeperHere(code: string, tv: boolean): Promise<Reply<Keeper>> {
  const reply = taking.then((): Reply<Keeper> | Promise<Reply<Keeper>> => {
    const keeper = keepers.get(code);
    return keeper ? { ok: true, body: keeper } : ask((core, room) => take(code, tv, core, room));
  });
  taking = reply.catch(() => {});
  return reply;
}

async function dial(caller: Caller, listener: Listener): Promise<Line | Refusal | null> {
  const { code, tv } = caller;
  caller[tv ? "beside" : "token"] ??= await readToken(code).catch(() => undefined);
  const elsewhere = tv && !keepers.has(code) ? await dialKeeper(code, listener) : null;
  if (elsewhere) return elsewhere;
  const reply = await keeperHere(code, tv);
  if (reply.ok) return reply.body.connect(listener);
  // Without storage the room is only in the players' window, which may answer yet.
  const mayPass = reply.refusal === UNREACHABLE || (tv && reply.refusal === UNREADABLE);
  return mayPass ? null : reply.refusal;
}

/** Practice asks often, so its core is kept. */
let tutor: Core | undefined;

function practise<Body>(question: PracticeQuestion): Promise<Reply<Body>> {
  function answer(core: Core): Reply<Body> {
    tutor ??= core;
    const bytes = weights.peek();
    if (bytes) tutor.provideWeights(...bytes);
    return tutor.practise(encode(question));
  }
  return tutor ? Promise.resolve(answer(tutor)) : ask(answer);
}

export const transport: Transport = {
  createRoom: (game, language) => createRoom({ game, language }),
  connect: (caller, events) => new PocketLink((listener) => dial(caller, listener), caller, events),
  deck: (language) => ask((core) => core.deck(language)),
  practise,
  readList: (file) => ask(async (core) => core.readList(new Uint8Array(await file.arrayBuffer()))),
};
