// Real use stays below each limit, and past it the refusal says why.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Device, upgradeStatus } from "./support/device.js";
import { Group } from "./support/group.js";
import { LIMITS } from "./support/limits.js";
import { eventually, ROOT, serve } from "./support/program.js";
import { times } from "./support/spoilers.js";
import { requestText, Wire } from "./support/wire.js";

const WISH = '{"game":"leglos"}';

/** How many requests pass before the first 429. */
async function countUntilRefused(request) {
  for (let count = 0; count < 2000; count++) {
    const response = await request(count);
    await response.arrayBuffer();
    if (response.status === 429) return count;
  }
  assert.fail("never refused");
}

test("docs/reference/limits.md lists each limit of limits.h with its value", () => {
  const page = readFileSync(join(ROOT, "docs/reference/limits.md"), "utf8");
  const rows = [...page.matchAll(/^\| `([A-Z_]+)` \| ([\d,]+)(?: ([KM])iB)? \|/gm)];
  const units = { K: 2 ** 10, M: 2 ** 20 };
  const listed = rows.map(([, name, digits, unit]) => [
    name,
    digits.replaceAll(",", "") * (units[unit] ?? 1),
  ]);
  assert.deepEqual(Object.fromEntries(listed), LIMITS);
});

test("a class of 35 behind one address reconnects at once, and one more seat is the last", async (t) => {
  const before = await Group.seat(await serve(t), "activity", { players: 35 });
  await before.server.crash();
  await before.server.start();
  const { host, devices } = await before.again();
  assert.deepEqual(
    devices.map((device) => device.seat),
    before.devices.map((device) => device.seat),
  );
  assert.ok(host.room.seats.every((seat) => seat.connected));
  await host.command("sit", { name: "Teacher" });
  assert.equal(host.room.seats.length, LIMITS.MAX_SEATS);
  assert.equal((await host.attempt("sit", { name: "Janitor" })).reason, "no_free_seat");
});

test("a full room turns a device away until a spectator has gone", async (t) => {
  const { server, code } = await Group.seat(await serve(t), "leglos", { players: 1 });
  const spectators = await times(LIMITS.MAX_DEVICES - 1, () => Device.join(server, code));
  const late = await Device.open(server, code);
  late.send({ type: "hello" });
  assert.equal(await late.farewell(), "room_full");
  spectators[0].close();
  await eventually(async () => (await server.metric("sockets")) < LIMITS.MAX_DEVICES);
  await Device.join(server, code);
});

test("a burst of commands passes, and a flood is refused and then closed", async (t) => {
  const { devices } = await Group.seat(await serve(t), "leglos", { players: 2 });
  await times(40, (i) => devices[0].command("rename", { seat: 0, name: `Name ${i}` }));
  for (let i = 0; i < 3 * LIMITS.MAX_REFUSED_FLOOD; i++) devices[1].send({ type: "ping" });
  assert.equal(await devices[1].farewell(), "too_fast");
  await devices[0].command("options");
});

test("a drawing of 20,000 points reaches viewers, late-comers and the gallery whole", async (t) => {
  const group = await Group.drawing(await serve(t));
  const drawing = Array.from({ length: 40_000 }, (_, i) => (i * 7) % 3000);
  const step = 2 * LIMITS.MAX_INK_BATCH_POINTS;
  for (let i = 0; i < drawing.length; i += step) group.draw(i >> 12, drawing.slice(i, i + step));
  await group.maker.attempt("no_such_command");
  for (const viewer of [...group.others, await Device.join(group.server, group.code)]) {
    await viewer.until(() => viewer.ink.length === drawing.length);
    assert.deepEqual(viewer.ink, drawing);
  }
  await group.host.command("end");
  const { ink } = await group.host.ask({ type: "get_picture", index: 0 }, "picture");
  assert.deepEqual(
    ink.flatMap((batch) => batch.points),
    drawing,
  );
});

test("new rooms and wrong codes are limited per address", async (t) => {
  const server = await serve(t, { flags: ["--rooms-per-hour", "3"] });
  const { code } = await server.createRoom();
  const player = await Device.join(server, code);
  assert.equal(await countUntilRefused(() => server.post("api/rooms", WISH)), 2);
  assert.ok((await countUntilRefused(() => server.fetch("r/BBBBBB"))) >= LIMITS.WRONG_CODE_BURST);
  await player.command("sit", { name: "Player 1" });
  await eventually(async () => (await upgradeStatus(server, code)) === 101);
});

test("X-Forwarded-For counts from the trusted proxy only, and only its last address", async (t) => {
  const statuses = async (flags) => {
    const server = await serve(t, { flags: ["--rooms-per-hour", "1", ...flags] });
    const found = [];
    for (const list of ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"]) {
      found.push((await server.post("api/rooms", WISH, { "X-Forwarded-For": list })).status);
    }
    return found;
  };
  assert.deepEqual(await statuses([]), [201, 429, 429]);
  assert.deepEqual(await statuses(["--trusted-proxy", "127.0.0.1"]), [201, 201, 429]);
});

test("one address is served on more than 5,000 sockets, up to its limit", async (t) => {
  const server = await serve(t, { flags: ["--rooms-per-hour", "0"] });
  const perRoom = 10;
  const codes = [];
  while (codes.length * perRoom < LIMITS.MAX_CONNECTIONS_PER_ADDRESS) {
    const responses = await times(50, () => Wire.exchange(server, requestText("POST /api/rooms", {}, WISH)));
    codes.push(...responses.map(({ body }) => JSON.parse(body).code));
  }
  const devices = [];
  for (const code of codes) devices.push(...(await times(perRoom, () => Device.join(server, code))));
  assert.ok(devices.length > 5000);
  assert.equal(await upgradeStatus(server, codes[0]), 503);
  await devices[0].command("sit", { name: "Player 1" });
  devices[1].close();
  await eventually(async () => (await upgradeStatus(server, codes[0])) === 101);
});

test("at a low file limit, connections are turned away and play goes on", async (t) => {
  const server = await serve(t, { wrapper: ["prlimit", "--nofile=100"] });
  const group = await Group.seat(server, "leglos");
  const wires = await times(150, () => Wire.open(server));
  const { status, body } = await wires.at(-1).response();
  assert.deepEqual([status, JSON.parse(body).reason], [503, "server_full"]);
  await group.host.command("start");
  for (const wire of wires) wire.socket.destroy();
  await eventually(async () => (await Wire.exchange(server, requestText("GET /healthz"))).status === 200);
  assert.equal(server.stderr, "");
});
