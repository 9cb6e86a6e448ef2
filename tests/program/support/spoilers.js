// Costly input, for the tests of the budgets and for their benchmark.
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "./database.js";
import { Group } from "./group.js";
import { LIMITS } from "./limits.js";
import { requestText, Wire } from "./wire.js";

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));

/** With these flags, `from` makes a request come from another address. */
export const BEHIND_PROXY = ["--trusted-proxy", "127.0.0.1"];
export const from = (number) => ({ "X-Forwarded-For": `192.0.2.${number}` });

export function listOfSize(bytes) {
  const lines = Array.from({ length: LIMITS.MAX_LISTED_TERMS }, (_, i) => `term ${i.toString(36)}`);
  const padding = ",x".repeat(Math.min(8, Math.floor(bytes / lines.length / 16)));
  const header = padding ? `term${padding}\n` : "";
  return (header + lines.map((line) => line + padding.replaceAll("x", "some notes")).join("\n")).slice(
    0,
    bytes,
  );
}

export const PING_OF_OBJECTS = `{"type":"ping","x":[${"{},".repeat(500_000)}{}]}`;

/** Posts of 1 MB that lack their last byte. */
export function unfinishedPosts(server, count, headers) {
  const body = Buffer.alloc(999_999, "a");
  return times(count, async (i) => {
    const wire = await Wire.open(server);
    return wire.send(requestText("POST /api/terms", { ...headers?.(i), "Content-Length": 1e6 })).send(body);
  });
}

export const UNFINISHED_HEADERS = `GET / HTTP/1.1\r\nCookie: ${"a".repeat(LIMITS.MAX_HEADER_BYTES - 1000)}`;

/** Connections that have sent `text`, and read nothing. */
export function deafWires(server, count, text) {
  return times(count, async () => {
    const wire = await Wire.open(server);
    wire.socket.pause();
    return wire.send(text);
  });
}

/** Empty pings and pongs, of which the server's own code never hears. */
const CONTROL_FRAMES = Buffer.alloc(60_000, Buffer.of(0x89, 0x80, 0, 0, 0, 0, 0x8a, 0x80, 0, 0, 0, 0));

export function sendControlFrames({ socket }) {
  return new Promise((resolve) => socket._socket.write(CONTROL_FRAMES, () => setTimeout(resolve, 1)));
}

/** An ended game whose first picture is over 1 MiB, and the number of its coordinates. */
export async function largePicture(server) {
  const group = await Group.drawing(server);
  const points = Array.from({ length: 2 * LIMITS.MAX_INK_BATCH_POINTS }, (_, i) => 1000 + i);
  const batches = 420;
  for (let stroke = 0; stroke < batches; stroke++) {
    group.draw(stroke, points);
    if (stroke >= LIMITS.INK_BATCH_BURST - 10) await sleep(1100 / LIMITS.INK_BATCHES_PER_SECOND);
  }
  await group.others[0].until((device) => device.all("ink").at(-1)?.stroke === batches - 1);
  await group.host.command("end");
  return { group, coordinates: batches * points.length };
}

/** Restarts the server with this many copies of a room, and returns their codes. */
export async function storedRooms(server, count) {
  const { code } = await server.createRoom();
  await server.stop();
  const codes = Array.from({ length: count }, (_, i) =>
    [...String(i).padStart(6, "0")].map((digit) => "BCDFGHJKLM"[digit]).join(""),
  );
  const copy = (table, columns) =>
    `INSERT INTO ${table} (code, ${columns}) SELECT value, ${columns}
     FROM json_each('${JSON.stringify(codes)}'), ${table} WHERE code = '${code}';`;
  sql(server.data, copy("rooms", "used_at_s, clock_ms") + copy("snapshots", "body"));
  await server.start();
  return codes;
}
