// WebSocket frames of every shape.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "./support/device.js";
import { Group } from "./support/group.js";
import { LIMITS } from "./support/limits.js";
import { serve } from "./support/program.js";

const pair = async (t) => Group.seat(await serve(t), "activity", { players: 2 });
const pingOfSize = (bytes) => '{"type":"ping"}'.padEnd(bytes);

test("hello and commands may be sent at once, without waiting", async (t) => {
  const server = await serve(t);
  const device = await Device.open(server, (await server.createRoom("activity")).code);
  device.send({ type: "hello" });
  for (let id = 1; id <= 30; id++) device.send({ type: "sit", id, name: `Player ${id}` });
  await device.until(() => device.answers.size === 30);
  assert.equal(device.heard[0].type, "welcome");
  assert.deepEqual(
    device.all("ok").map((answer) => answer.seat),
    device.room.mine,
  );
  assert.equal(device.room.mine.length, 30);
});

test("a message may come a byte a frame, split inside a letter and between pings", async (t) => {
  const { host } = await pair(t);
  for (const byte of Buffer.from('{"type":"rename","id":9,"seat":0,"name":"Bär 🐻"}')) {
    host.socket.send(Buffer.of(byte), { binary: false, fin: false });
    host.socket.ping();
  }
  host.socket.send("", { fin: true });
  await host.until(() => host.answers.get(9));
  assert.equal(host.room.seats[0].name, "Bär 🐻");
});

test("an empty, broken or deeply nested message gets an error, and the socket stays", async (t) => {
  const { host } = await pair(t);
  const nested = (depth) => `{"type":"ping","a":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  const texts = ["", "{", "null", "{}{}", nested(LIMITS.MAX_JSON_DEPTH + 1), nested(500_000)];
  for (const text of [...texts, nested(LIMITS.MAX_JSON_DEPTH)]) host.socket.send(text);
  await host.until(() => host.all("pong").length === 1);
  assert.deepEqual(
    host.all("error").map((error) => error.code),
    texts.map(() => "malformed"),
  );
});

test("a binary frame gets an error and a close", async (t) => {
  const { host } = await pair(t);
  host.socket.send(Buffer.from('{"type":"ping"}'));
  assert.equal(await host.farewell(), "bad_message");
});

test("text that isn't UTF-8 closes its socket, and changes nothing", async (t) => {
  const group = await pair(t);
  const bytes = Buffer.from('{"type":"rename","id":9,"seat":1,"name":"B\xe4r"}', "latin1");
  group.devices[1].socket.send(bytes, { binary: false });
  assert.equal(await group.devices[1].closed, 1007);
  assert.equal((await group.again()).host.room.seats[1].name, "Player 2");
});

test("a message may be as long as its sender's limit, and no longer", async (t) => {
  const { devices } = await pair(t);
  for (const device of devices) {
    const limit = device.room.host ? LIMITS.MAX_HOST_MESSAGE_BYTES : LIMITS.MAX_MESSAGE_BYTES;
    device.socket.send(pingOfSize(limit));
    await device.until(() => device.all("pong").length === 1);
    device.socket.send(pingOfSize(limit + 1));
    assert.equal(await device.farewell(), "too_large");
  }
});

test("fragments without end are cut off at the limit", async (t) => {
  const guest = (await pair(t)).devices[1];
  for (let i = 0; i < 100; i++) guest.socket.send(" ".repeat(1000), { fin: false });
  assert.equal(await guest.farewell(), "too_large");
});

test("the longest term list fits into the host's message", async (t) => {
  const { host } = await pair(t);
  const terms = Array.from({ length: LIMITS.MAX_LISTED_TERMS }, (_, i) => `thing ${i}`);
  const data = Buffer.from(terms.join("\n").padEnd(LIMITS.MAX_TERM_LIST_BYTES)).toString("base64");
  assert.equal((await host.command("set_terms", { data })).count, terms.length);
  assert.equal((await host.ask({ type: "get_terms" }, "terms")).terms.length, terms.length);
});

test("a replaced or kicked device is told why before the close", async (t) => {
  const first = await pair(t);
  const { host, devices, server, code } = await first.again();
  assert.equal(await first.host.farewell(), "replaced");
  await host.command("kick", { seat: 1 });
  assert.equal(await devices[1].farewell(), "kicked");
  const device = await Device.open(server, code);
  device.send({ type: "hello", token: devices[1].token });
  assert.equal(await device.farewell(), "kicked");
});
