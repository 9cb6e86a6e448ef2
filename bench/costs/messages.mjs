// Each message of the protocol, and a full room in which it does the most.
import { setTimeout as sleep } from "node:timers/promises";
import { Device } from "../../tests/program/support/device.js";
import { Group } from "../../tests/program/support/group.js";
import { LIMITS } from "../../tests/program/support/limits.js";
import { listOfSize, times } from "../../tests/program/support/spoilers.js";

/**
 * @typedef {{ seat: number, device: number, count: number, seats: number[] }} Sender `count` rises with each message.
 * @typedef {(sender: Sender) => object} Fields
 * @typedef {import("../../tests/program/support/program.js").Program} Server
 */

/** Each device sends several times what it may. */
const MESSAGES_AT_ONCE = 6;
const EVERY_MS = 50;
/** The commands that undo one, so that it can be accepted again. */
const UNDOING = {
  start: ["end", "rematch"],
  end: ["rematch", "start"],
  rematch: ["start", "end"],
  pause: ["resume"],
  resume: ["pause"],
  call_join: ["call_leave"],
  call_leave: ["call_join"],
  lay: ["take_back"],
  take_back: ["lay"],
  miss: ["unmiss"],
  unmiss: ["miss"],
  add_term: ["clear_guest_terms"],
};
const WITHOUT_ID = /^(ping|ink|call_|get_(?!rescue))/;

const none = () => ({});
const SMALL_LIST = btoa(listOfSize(20_000));
const FULL_BATCH = Array.from({ length: 2 * LIMITS.MAX_INK_BATCH_POINTS }, (_, i) => 1000 + i);
const shortWords = (/** @type {number} */ length) => "ab cd ef ".repeat(length).slice(0, length);

/** @type {Record<string, Fields>} */
const LOBBY = {
  ping: none,
  sit: ({ count }) => ({ name: `Guest ${count}` }),
  rename: ({ seat, count }) => ({ seat, name: `Name ${count}` }),
  cards: ({ seat }) => ({ seat, cards: "all" }),
  needs: ({ seat, count }) => ({ seat, cant_hear: count % 2 === 0 }),
  team: ({ seat, count }) => ({ seat, team: count % 2 }),
  shuffle: none,
  order: ({ seats }) => ({ seats }),
  configure: ({ count }) => ({ settings: { seconds: 30 + (count % 60) } }),
  options: ({ count }) => ({ tv_text: count % 2 === 0 }),
  add_computer: none,
  claim: ({ seats }) => ({ seat: seats[1] }),
  answer_claim: ({ count }) => ({ device: count % LIMITS.MAX_DEVICES, approve: false }),
  admit: ({ count }) => ({ device: count % LIMITS.MAX_DEVICES }),
  decline: ({ count }) => ({ device: count % LIMITS.MAX_DEVICES }),
  unban: ({ count }) => ({ device: count % LIMITS.MAX_DEVICES }),
  knock: ({ count }) => ({ name: `Guest ${count}` }),
  get_rescue_code: none,
  get_ticket: none,
  get_terms: none,
  add_term: ({ count }) => ({ text: `own term ${count}` }),
  remove_term: ({ count }) => ({ text: `own term ${count}` }),
  clear_guest_terms: none,
  prefer_terms: ({ count }) => ({
    terms: Array.from({ length: LIMITS.MAX_PREFERRED_TERMS }, (_, i) => i + (count % 9)),
  }),
  present: ({ count }) => ({ term: count % 100 }),
  call_join: () => ({ microphone: true, camera: true }),
  call_leave: none,
  call_signal: ({ count }) => ({ to: count % 40, data: { sdp: "x".repeat(2000) } }),
  hand_over: ({ seats, count }) => ({ seat: seats[count % seats.length] }),
  start: none,
  end: none,
  rematch: none,
};

/** These take seats, the list or the game away, so they would spoil the others' room. */
const CLEARING = {
  set_terms: () => ({ data: SMALL_LIST }),
  switch_game: () => ({ game: "activity" }),
  kick: ({ count }) => ({ device: 1 + (count % LIMITS.MAX_DEVICES), stay: true }),
  leave: ({ seat }) => ({ seat }),
};

const ACTIVITY = {
  ink: ({ count }) => ({ stroke: count, color: 0, width: 1, points: FULL_BATCH }),
  get_ink: none,
  guess: ({ count }) => ({ text: `${count} ${shortWords(LIMITS.MAX_GUESS_LENGTH - 8)}` }),
  clue: () => ({ text: shortWords(LIMITS.MAX_CLUE_LENGTH - 1), confirmed: true }),
  whisper: ({ count }) => ({ text: `${count} ${shortWords(LIMITS.MAX_GUESS_LENGTH - 8)}` }),
  cheer: ({ seat }) => ({ seat, kind: 0 }),
  shrug: none,
  partly: none,
  pause: none,
  resume: none,
  wipe: none,
  give_up: none,
  award: () => ({ team: 0 }),
  next: none,
  pass: none,
  swap: none,
  describe_instead: none,
  delegate: ({ seats, count }) => ({ to: seats[count % seats.length] }),
  begin: none,
};

const place = (/** @type {number} */ count) => ({ x: 500 + (count % 3000), y: 1500, angle: 0 });

const LEGLOS = {
  lay: ({ count }) => ({ kind: "short_stick", ...place(count) }),
  move: ({ count }) => ({ piece: 0, ...place(count) }),
  take_back: none,
  peeked: none,
  miss: ({ seats }) => ({ guesser: seats[1] }),
  unmiss: ({ seats }) => ({ guesser: seats[1] }),
  guess: ({ count }) => ({ number: 1 + (count % 16) }),
  award: ({ seats }) => ({ seats: [seats[1]] }),
  correct: ({ seats }) => ({ attempt: 0, seats: [seats[2]] }),
  skip: none,
  give_up: none,
  pass: none,
  next: none,
  begin: none,
};

const EVERYONE_BUILDS = {
  lay: LEGLOS.lay,
  move: LEGLOS.move,
  take_back: none,
  done: ({ count }) => ({ done: count % 2 === 0 }),
  guess: LEGLOS.guess,
  next: none,
  begin: none,
};

const MOST_PLAYERS = { activity: LIMITS.MAX_SEATS, leglos: 6, everyone_builds: 20 };

const GALLERY = { get_picture: () => ({ index: 0 }), get_summary: () => ({ index: 0 }) };

/** @returns {Promise<Group>} With spectators up to the room's limit. */
async function fullRoom(/** @type {Server} */ server, game = "activity", settings = {}) {
  const players = MOST_PLAYERS[game];
  const group = await Group.seat(server, game, { players, settings: { seconds: 600, ...settings } });
  group.devices.push(...(await times(LIMITS.MAX_DEVICES - players, () => Device.join(server, group.code))));
  return group;
}

async function lobby(/** @type {Server} */ server) {
  const group = await fullRoom(server);
  await group.host.command("options", { remote: true });
  await group.host.command("set_terms", { data: btoa(listOfSize(100_000)) });
  return group;
}

async function begin(/** @type {Group} */ group) {
  await group.host.command("start");
  await (await group.sync()).maker.move("begin");
  return group.sync();
}

async function building(/** @type {Server} */ server) {
  const group = await fullRoom(server, "everyone_builds");
  await group.host.command("start");
  await group.host.move("begin");
  return group.sync();
}

async function ended(/** @type {Group} */ group) {
  for (let stroke = 0; stroke < 100; stroke++) group.draw(stroke, FULL_BATCH);
  await group.sync();
  await group.host.command("end");
  return group;
}

const activity = async (/** @type {Server} */ server, /** @type {string} */ mode) =>
  begin(await fullRoom(server, "activity", { modes: [mode], all_open: true, swap: true }));

/** @type {Record<string, { messages: Record<string, Fields>, open: (server: Server, types: string[]) => Promise<Group> }>} */
export const SCENES = {
  lobby: { messages: LOBBY, open: lobby },
  "clearing a lobby": { messages: CLEARING, open: lobby },
  activity: {
    messages: ACTIVITY,
    open: (server, [type]) => activity(server, type === "clue" ? "describe" : "draw"),
  },
  leglos: { messages: LEGLOS, open: async (server) => begin(await fullRoom(server, "leglos")) },
  everyone_builds: { messages: EVERYONE_BUILDS, open: building },
  gallery: { messages: GALLERY, open: async (server) => ended(await activity(server, "draw")) },
};

/** @returns {import("./floods.mjs").Flood} Every device sends these messages in turn, whatever the answers. */
export function messages(/** @type {string} */ scene, /** @type {string[]} */ names) {
  const types = [...new Set(names.flatMap((type) => [type, ...(UNDOING[type] ?? [])]))];
  return async (server) => {
    const { devices, host } = await SCENES[scene].open(server, types);
    const seats = host.room.seats.map(({ seat }) => seat);
    for (const device of devices.slice(1)) device.socket.removeAllListeners("message");
    let count = 0;
    const send = (/** @type {Device} */ device, /** @type {number} */ number) => {
      const type = types[number % types.length];
      const { seat } = device;
      const fields = SCENES[scene].messages[type]({ seat, device: device.room.device, count: number, seats });
      const id = WITHOUT_ID.test(type) ? undefined : ++device.lastId;
      device.send({ type, id, seat, prompt: host.game?.prompt, ...fields });
    };
    return () => {
      for (const device of devices.filter(({ socket }) => socket.bufferedAmount === 0)) {
        for (let i = 0; i < MESSAGES_AT_ONCE; i++) send(device, count + i);
      }
      count += MESSAGES_AT_ONCE;
      host.heard.length = 0;
      return sleep(EVERY_MS);
    };
  };
}
