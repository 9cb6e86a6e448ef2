// What only the SQLite file has: a disk that fills up, and its format's number.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { databaseIn, filesIn, sql } from "./support/database.js";
import { Device } from "./support/device.js";
import { Group } from "./support/group.js";
import { eventually, LOOPBACK, PROGRAM, Program, runProgram, serve, tempFolder } from "./support/program.js";
import { restart } from "./support/restart.js";

const PIECE = { kind: "long_stick", x: 100, y: 200, angle: 30 };
const INDEX = "rooms.sqlite-shm";

function limitFiles(server, bytes) {
  execFileSync("prlimit", [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);
}

test("a full disk refuses with a reason, and play goes on once there is space", async (t) => {
  const group = await Group.begin(await serve(t), "leglos");
  const { server, maker } = group;
  assert.equal((await server.fetch("readyz")).status, 200);
  limitFiles(server, 0);
  const refusal = await maker.attempt("lay", { ...PIECE, seat: maker.seat, prompt: maker.game.prompt });
  assert.equal(refusal.code, "storage");
  assert.match(refusal.message, /disk space/);
  assert.equal((await server.post("api/rooms", '{"game":"leglos"}')).status, 503);
  assert.deepEqual((await Device.join(server, group.code, group.others[0].token)).game.table, []);
  assert.equal((await server.fetch("readyz")).status, 503);
  assert.equal((await server.fetch("healthz")).status, 200);

  limitFiles(server, "unlimited");
  await eventually(async () => (await server.fetch("readyz")).status === 200);
  await maker.move("lay", PIECE);
  await eventually(() => server.stderr.includes("again"));
  assert.match(server.stderr, /^sandglass: can't save rooms: .+\nsandglass: saving rooms again\n$/);
  assert.equal((await restart(group)).host.game.table.length, 1);
});

test("on a full disk a room can still be closed, and a start names the cause", async (t) => {
  const { server, code, host } = await Group.seat(await serve(t), "leglos");
  limitFiles(server, statSync(`${databaseIn(server.data)}-wal`).size);
  assert.equal((await host.attempt("options", { locked: true })).code, "storage");
  await host.command("close");
  assert.equal((await server.fetch(`r/${code}`)).status, 404);

  const full = new Program({ wrapper: ["prlimit", "--fsize=0"] });
  await assert.rejects(full.start(), /disk is full; free some space/);
});

test("`rooms delete` works on a disk that is really full", async (t) => {
  const server = await serve(t);
  const [gone, kept] = [await server.createRoom(), await server.createRoom()];
  await server.stop();
  // The room is larger than the spare space.
  sql(server.data, `INSERT INTO parts VALUES ('${gone.code}', 'ink', 0, 0, randomblob(3000000))`);
  // The small disk exists only in this script's own namespace.
  const script = `mount -t tmpfs -o size=5m tmpfs "$DISK" && cp "$DATA"/* "$DISK" || exit
    cat /dev/zero >"$DISK/filler"
    "$PROGRAM" rooms delete ${gone.code} --data "$DISK" && "$PROGRAM" rooms list --data "$DISK"`;
  const env = { ...process.env, PROGRAM, DATA: server.data, DISK: tempFolder() };
  const flags = ["--map-root-user", "--mount"];
  const list = execFileSync("unshare", [...flags, "sh", "-c", script], { env, stdio: "pipe" });
  assert.match(`${list}`, new RegExp(`^${kept.code}\\t.*\\n$`));
});

for (const how of ["closed", "left with its log"]) {
  test(`a newer format, ${how}, is refused and left byte for byte`, async (t) => {
    const server = await serve(t);
    await server.createRoom();
    await server.stop();
    const keepsLog = how === "closed" ? "" : ".dbconfig no_ckpt_on_close on\nPRAGMA journal_mode = WAL;";
    sql(server.data, `${keepsLog}PRAGMA user_version = 999;`);
    const before = filesIn(server.data);
    const { status, stderr } = await runProgram([...LOOPBACK, "--data", server.data]);
    assert.equal(status, 1);
    assert.match(stderr, /^sandglass: .*format 999, from a newer release.*\n$/);
    // Beside a log, SQLite rebuilds its index of that log, which holds no data.
    const after = { ...filesIn(server.data), ...(keepsLog && { [INDEX]: before[INDEX] }) };
    assert.ok(isDeepStrictEqual(after, before), `the folder changed: ${Object.keys(after)}`);
  });
}
