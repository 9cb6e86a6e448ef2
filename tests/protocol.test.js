// Plays every game on the real program, and has tsc check all that was sent and received against the client's types.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Device } from "./program/support/device.js";
import { Group } from "./program/support/group.js";
import { serve } from "./program/support/program.js";

const STICK = { kind: "long_stick", x: 2000, y: 1500, angle: 0 };
const base64 = (text) => Buffer.from(text).toString("base64");

/** Has every device note what it sends. */
function record(group) {
  for (const device of group.devices) {
    const send = device.send.bind(device);
    device.sent ??= [];
    device.send = (message) => send(message, device.sent.push(message));
  }
  return group;
}

async function playLeglos(server) {
  const group = record(await Group.seat(server, "leglos", { players: 3, settings: { first_artist: 0 } }));
  const [host, second, third] = group.devices;
  const moves = async (device, ...list) => {
    for (const [type, fields] of list) await group.sync().then(() => device.move(type, fields));
  };
  const { seat } = await host.command("add_computer", { name: "Robot" });
  await host.command("kick", { seat, stay: true });
  await host.command("start");
  await moves(host, ["begin"], ["peeked"], ["lay", STICK], ["take_back"], ["lay", STICK]);
  await moves(
    host,
    ["move", { piece: 0, x: 1, y: 1, angle: 1 }],
    ["miss", { guesser: 2 }],
    ["unmiss", { guesser: 2 }],
  );
  await moves(third, ["guess", { number: (host.game.secret.number % 16) + 1 }]);
  await moves(host, ["award", { seats: [second.seat] }], ["skip"], ["give_up"]);
  await moves(host, ["correct", { attempt: 0, seats: [1, 2] }], ["next"], ["pass"]);
  for (const type of ["pause", "resume", "end"]) await host.command(type);
  await host.ask({ type: "get_picture", index: 0 }, "picture");
  await host.ask({ type: "get_summary", index: 0 }, "summary");
  await host.command("wipe", { index: 0 });
  await host.command("rematch");
  await host.command("switch_game", { game: "leglos" });
  return group;
}

async function playEveryoneBuilds(server) {
  const group = record(await Group.seat(server, "everyone_builds", { players: 3, settings: { rounds: 1 } }));
  const [host, ...guests] = group.devices;
  const all = async (devices, type, fields) => {
    for (const device of devices) await group.sync().then(() => device.move(type, fields));
  };
  await host.command("leave", { seat: (await host.command("sit", { name: "Extra", outgrow: true })).seat });
  await host.command("start");
  await all([host], "begin");
  await all([host, host], "lay", STICK);
  await all([host], "take_back");
  await all([host], "move", { piece: 0, x: 1, y: 1, angle: 1 });
  const { number } = host.game.secret;
  await all(group.devices, "done", { done: true });
  await all(guests, "guess", { number });
  await all([host, host], "next");
  await host.ask({ type: "get_picture", index: 0 }, "picture");
  await host.ask({ type: "get_summary", index: 0 }, "summary");
  return group;
}

async function prepareActivity(group) {
  const [host, guest] = group.devices;
  await host.attempt("set_terms", { data: base64("cat,draw,9") });
  await host.command("set_terms", { data: base64("snowman,,6\nsnowball,,6\nsnowball,,6") });
  await guest.command("add_term", { text: "cat" });
  await host.ask({ type: "get_terms" }, "terms");
  await host.command("remove_term", { text: "cat" });
  await host.command("clear_guest_terms");
  await guest.command("leave", await guest.command("sit", { name: "Extra" }).then(({ seat }) => ({ seat })));
  await guest.command("rename", { seat: guest.seat, name: "Owl", animal: 9 });
  await guest.command("cards", { seat: guest.seat, cards: "all" });
  await guest.command("needs", { seat: guest.seat, cant_hear: true, cant_see: true, team_describes: true });
  await guest.command("needs", { seat: guest.seat, cant_hear: false, cant_see: false });
  const { seat: computer } = await host.command("add_computer", { team: 1 });
  await host.command("kick", { seat: computer });
  await host.command("order", { seats: [3, 2, 1, 0] });
  await host.command("team", { seat: 0, team: 1 });
  await host.command("shuffle", { teams: 2 });
  await host.command("hand_over", { seat: host.seat });
  await guest.command("claim", { seat: host.seat });
  await host.command("answer_claim", { device: guest.room.device, approve: false });
  await host.command("get_rescue_code");
  await host.command("options", { remote: true });
  const call = { type: "call_join", microphone: true, camera: false };
  const [{ member }] = await Promise.all([guest, host].map((device) => device.ask(call, "call_joined")));
  host.send({ type: "call_signal", to: member, data: { attempt: 1 } });
  await host.ask({ type: "get_ticket" }, "ticket");
  await guest.ask({ type: "ping" }, "pong");
}

async function answerDoor({ server, code, host }) {
  const guest = await Device.join(server, code);
  record({ devices: [guest] });
  const { device } = guest.room;
  await guest.command("knock", { name: "Guest" });
  for (const type of ["admit", "decline"]) await host.command(type, { device });
  await guest.ask({ type: "call_join", microphone: false, camera: false }, "error");
  for (const type of ["kick", "unban"]) await host.command(type, { device });
  return guest;
}

async function playActivity(server, mode) {
  const settings = { modes: [mode], deck: "own", swap: true, topics: ["food"], all_open: true, minutes: 5 };
  const group = record(await Group.seat(server, "activity", { settings }));
  await prepareActivity(group);
  const guest = await answerDoor(group);
  await group.host.command("configure", { settings });
  await group.host.command("prefer_terms", { terms: [0] });
  await group.host.command("present", { term: 0 });
  await group.host.command("start");
  const { host, maker, others } = await group.sync();
  await maker.move("swap");
  await maker.move("begin", { medium: "screen" });
  group.draw(0, [1, 2, 3, 4]);
  if (mode === "describe") await maker.move("clue", { text: "cold", confirmed: false });
  await maker.attempt("clue", { text: "snow", seat: maker.seat, prompt: maker.game.prompt });
  await others[0].move("guess", { text: "snow" });
  await others[0].move("shrug");
  await others[0].ask({ type: "get_ink" }, "ink_synced");
  for (const type of ["partly", "give_up"]) await maker.move(type);
  await maker.move("award", { team: maker.game.team });
  await maker.move("next");
  await group.sync().then(() => group.maker.move("delegate", { to: host.game.deputies[0] }));
  if (mode === "draw") await group.sync().then(() => group.maker.move("describe_instead"));
  await group.sync().then(() => host.move("pass"));
  await host.command("end");
  if (mode === "draw") await host.ask({ type: "get_picture", index: 0 }, "picture");
  await host.ask({ type: "get_summary", index: 0 }, "summary");
  await host.command("close");
  group.devices.push(guest);
  return group;
}

async function whisperAndCheer(server) {
  const group = record(await Group.seat(server, "activity", { settings: { modes: ["draw"], deck: "own" } }));
  await group.host.command("set_terms", { data: base64("snowman,,3\nsnowball,,3") });
  await group.host.command("start");
  const { maker } = await group.sync();
  await maker.move("begin");
  const rival = (await group.sync()).others.find(({ game }) => game.may.whisper);
  await rival.move("whisper", { text: "igloo" });
  await rival.ask({ type: "cheer", seat: rival.seat, kind: 0 }, "cheer");
  await maker.move("give_up");
  return group;
}

/** A literal that `satisfies` its type may lack no field, and have none that the type lacks. */
const sample = (value, type) => `(${JSON.stringify(value)}) satisfies ${type};`;
/** So that a command without a sample fails too. */
const allOf = (names, type) =>
  sample(Object.fromEntries(names.map((name) => [name, 1])), `Record<${type}, 1>`);

function typeOf({ type, room }) {
  if (type !== "view") return `Message<"${type}">`;
  return room.at_door ? "DoorView" : `View<"${room.game}">`;
}

function exchanges({ sent, answers }, game) {
  return sent.flatMap(({ type, id, prompt, ...fields }) => {
    if (answers.get(id)?.type !== "ok") return [];
    const table = prompt === undefined ? "Commands" : `Games["${game}"]["moves"]`;
    const mover = prompt === undefined ? "" : "& { seat: number }";
    const command = `${table}["${type}"]`;
    const lines = [
      sample(fields, `${command}["fields"] ${mover}`),
      sample(answers.get(id), `Answer<${command}["reply"]>`),
    ];
    return { table, type, lines };
  });
}

async function answersOverHttp(server, code) {
  const answers = {
    createRoom: await server.createRoom(),
    invite: await (await server.fetch(`r/${code}/invite`)).json(),
    deck: await (await server.fetch("api/deck/en")).json(),
    readList: await (await server.post("api/terms", "cat,draw,3\ndog\ndog")).json(),
  };
  return Object.entries(answers).map(([name, body]) =>
    sample({ ok: true, body }, `Awaited<ReturnType<(Transport & Invitations)["${name}"]>>`),
  );
}

function typeCheck(lines) {
  const imports = [
    'import type { Invitations, Transport } from "../../web/src/connection/transport";',
    'import type { Answer, ClientMessage, Commands, Message, ServerMessage } from "../../web/src/protocol/messages";',
    'import type { DoorView, Games, View } from "../../web/src/protocol/view";',
  ];
  writeFileSync("build/generated/samples.ts", [...imports, ...new Set(lines)].join("\n"));
  writeFileSync("build/generated/tsconfig.json", '{"extends":"../../tsconfig.json","files":["samples.ts"]}');
  const { status, stdout } = spawnSync("npx", ["tsc", "-p", "build/generated"], { encoding: "utf8" });
  return { status, stdout };
}

/** The messages' types and fields, at any depth, that the protocol's pages don't have as code. */
function undocumented(messages) {
  const pages = ["protocol", "protocol-games", "protocol-call"].map((name) =>
    readFileSync(`docs/reference/${name}.md`, "utf8"),
  );
  const code = pages.join("").match(/```[^`]+```|`[^`]+`/g);
  const known = new Set(code.join(" ").match(/\w+/g));
  const names = JSON.stringify(messages).match(/(?<=[{,]")\w+(?=":)|(?<="type":")\w+/g);
  return [...new Set(names)].filter((name) => !known.has(name));
}

test("every view, message, command and answer has the client's type, and is in the manual", async (t) => {
  const server = await serve(t);
  const groups = [
    await playLeglos(server),
    await playEveryoneBuilds(server),
    await playActivity(server, "draw"),
    await playActivity(server, "describe"),
    await whisperAndCheer(server),
  ];
  const devices = groups.flatMap((group) => group.devices);
  const heard = devices.flatMap((device) => device.heard).filter(({ type }) => type !== "ok");
  const commands = devices.flatMap((device) => exchanges(device, device.room.game));
  const views = heard.filter(({ type }) => type === "view");
  const lines = [
    ...heard.map((each) => sample(each, typeOf(each))),
    allOf(["ok", ...heard.map(({ type }) => type)], 'ServerMessage["type"]'),
    ...devices
      .flatMap(({ sent }) => sent.filter(({ id }) => !id))
      .map((each) => sample(each, "ClientMessage")),
    ...commands.flatMap((command) => command.lines),
    ...commands.map(({ table }) =>
      allOf(
        commands.filter((other) => other.table === table).map(({ type }) => type),
        `keyof ${table}`,
      ),
    ),
    ...["leglos", "everyone_builds", "activity"].map((name) =>
      allOf(
        views.flatMap(({ room, game }) => (room.game === name && game ? game.phase : [])),
        `Games["${name}"]["view"]["phase"]`,
      ),
    ),
    ...(await answersOverHttp(server, groups[0].code)),
  ];
  // The check itself is checked: a field that the server renames, even an optional one, must fail it.
  assert.match(typeCheck(lines.map((line) => line.replace('"secret":', '"hidden":'))).stdout, /hidden/);
  assert.deepEqual(typeCheck(lines), { status: 0, stdout: "" });
  const accepted = devices.flatMap(({ sent, answers }) =>
    sent.filter(({ id }) => answers.get(id)?.type !== "error"),
  );
  assert.deepEqual(undocumented([...accepted, ...devices.flatMap((device) => device.heard)]), []);
});
