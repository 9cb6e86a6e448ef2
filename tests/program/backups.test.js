// `backup` and `restore`, and a backup that is put in place by hand.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, copyFileSync, existsSync, readFileSync, statSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { databaseIn, filesIn, sqlite } from "./support/database.js";
import { Group } from "./support/group.js";
import { assertRefused, PROGRAM, ROOT, runProgram, serve, tempFolder } from "./support/program.js";
import { withoutClock } from "./support/restart.js";

const backUp = (file, data) => runProgram(["backup", file, "--data", data]);
const restore = (file, data) => runProgram(["restore", file, "--data", data]);
const newFile = () => join(tempFolder(), "backup.sqlite");
const countRooms = (data) => Number(sqlite(data, "SELECT count(*) FROM rooms"));

/** A folder with ten rooms that the first release stored a year ago. */
function oldFolder(script = "") {
  const data = tempFolder();
  const dump = readFileSync(join(ROOT, "tests/fixtures/format-1.sql"), "utf8");
  sqlite(data, `${dump} UPDATE rooms SET used_at_s = unixepoch() - 365 * 86400; ${script}`);
  return data;
}

/** A server always sweeps once before it stops. */
async function roomsAfterAStart(t, data) {
  await (await serve(t, { data })).stop();
  return countRooms(data);
}

describe("backups", { concurrency: 3 }, () => {
  test("a backup of a running server is restored with its game, and replaces no file", async (t) => {
    const group = await Group.begin(await serve(t), "leglos");
    const [file, data] = [newFile(), join(tempFolder(), "new/folder")];
    assert.deepEqual(await backUp(file, group.server.data), { status: 0, stdout: "", stderr: "" });
    await assertRefused(["backup", file, "--data", group.server.data], /File exists/);
    await assertRefused(["backup", newFile(), "--data", tempFolder()], /rooms.sqlite: No such file/);

    assert.equal((await restore(file, data)).stdout, `Rooms restored to ${data}: 1.\n`);
    assert.deepEqual(Object.keys(filesIn(data)), ["rooms.sqlite"]);
    for (const path of [file, databaseIn(data)]) assert.equal(statSync(path).mode & 0o077, 0);
    const copy = await Group.rejoin(await serve(t, { data }), group.code, group.tokens);
    assert.deepEqual(copy.devices.map(withoutClock), group.devices.map(withoutClock));
  });

  test("an old backup of the first release keeps its rooms, restored or by hand", async (t) => {
    const [old, data] = [oldFolder(), tempFolder()];
    const before = filesIn(old);
    assert.equal((await restore(databaseIn(old), data)).status, 0);
    assert.deepEqual(filesIn(old), before);
    assert.equal(await roomsAfterAStart(t, data), 10);
    assert.equal(await roomsAfterAStart(t, old), 10);
  });

  test("a restore gives rooms that were about to be deleted all their days again", async (t) => {
    const [old, data] = [oldFolder(), tempFolder()];
    assert.equal((await runProgram(["rooms", "list", "--data", old])).stdout.split("\n").length, 11);
    sqlite(old, "INSERT INTO served_days SELECT unixepoch() / 86400 - value FROM generate_series(1, 30)");
    await restore(databaseIn(old), data);
    assert.equal(await roomsAfterAStart(t, data), 10);
    assert.equal(await roomsAfterAStart(t, old), 0);
  });

  test("a restore takes a folder without rooms, and leaves any other as it is", async (t) => {
    const file = databaseIn(oldFolder());
    const server = await serve(t);
    const { data } = server;
    await assertRefused(["restore", file, "--data", data], /another Sandglass is using it/);
    await server.crash();
    if (process.getuid() === 0) chownSync(data, 1234, 1234);
    assert.equal((await restore(file, data)).status, 0);
    assert.equal(statSync(databaseIn(data)).uid, statSync(data).uid);
    assert.equal(countRooms(data), 10);

    const before = filesIn(data);
    await assertRefused(["restore", file, "--data", data], /it holds rooms; move/);
    assert.deepEqual(filesIn(data), before);
  });

  test("a restore of anything but a whole backup is refused, and makes nothing", async () => {
    const whole = readFileSync(databaseIn(oldFolder()));
    const data = join(tempFolder(), "new");
    for (const [bytes, cause] of [
      ["", /no file of Sandglass/],
      ["These are no rooms at all.", /not a database/],
      [whole.subarray(0, whole.length / 2), /malformed|damaged/],
      [Buffer.from(whole).fill(0, whole.length - 8192), /damaged/],
      [readFileSync(databaseIn(oldFolder("PRAGMA user_version = 999;"))), /newer release/],
    ]) {
      const file = newFile();
      writeFileSync(file, bytes);
      await assertRefused(["restore", file, "--data", data], cause);
    }
    await assertRefused(["restore", newFile(), "--data", data], /No such file/);
    await assertRefused(["restore", "--data", data], /needs the name of a backup/);
    await assertRefused(["restore", newFile(), "--database", "dbname=rooms"], /pg_restore/);
    assert.ok(!existsSync(data));
  });

  for (const kind of ["backup", "stopped server's file"]) {
    test(`a ${kind} that is copied over a crashed folder is not mixed with the old log`, async (t) => {
      const server = await serve(t);
      const [kept, file] = [await server.createRoom(), newFile()];
      await server.stop();
      if (kind === "backup") await backUp(file, server.data);
      else copyFileSync(databaseIn(server.data), file);
      await server.start();
      // The log may be emptied after the first write.
      await server.createRoom();
      await server.createRoom();
      await server.crash();

      copyFileSync(file, databaseIn(server.data));
      await server.start();
      await server.stop();
      assert.match(server.stderr, /its old log is now .*rooms.sqlite-wal.stale\n$/);
      assert.equal(sqlite(server.data, "PRAGMA integrity_check; SELECT code FROM rooms"), `ok\n${kept.code}`);
    });
  }

  test("a backup that runs out of space, or is killed, leaves nothing under its name", async () => {
    const data = oldFolder("UPDATE snapshots SET body = zeroblob(3000000);");
    const target = tempFolder();
    const args = ["backup", databaseIn(target), "--data", data];
    const cramped = () => execFileSync("prlimit", ["--fsize=100000", PROGRAM, ...args], { stdio: "pipe" });
    assert.throws(cramped, /can't back up/);
    assert.deepEqual(filesIn(target), {});

    const watcher = watch(target, () => backup.kill("SIGKILL"));
    const backup = spawn(PROGRAM, args);
    await once(backup, "exit");
    watcher.close();
    // On a busy machine, it may have finished first.
    if (!existsSync(databaseIn(target))) assert.equal((await runProgram(args)).status, 0);
    assert.equal(countRooms(target), 10);
  });
});
