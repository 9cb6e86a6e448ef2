// Rooms that each earlier format stored are opened, and played to their end.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { databaseIn, sqlite } from "./support/database.js";
import { Group } from "./support/group.js";
import { LOOPBACK, ROOT, runProgram, serve, tempFolder } from "./support/program.js";
import { postgres, storeFlags } from "./support/store.js";

const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures", name), "utf8");

async function newestFormat(t) {
  const data = tempFolder();
  await (await serve(t, { args: [...LOOPBACK, "--data", data] })).stop();
  return Number(sqlite(data, "PRAGMA user_version"));
}

async function checkContents({ host, devices }, room) {
  const { game } = host;
  assert.deepEqual([host.room.game, game?.phase ?? "lobby"], [room.game, room.phase]);
  assert.deepEqual(
    devices.map((device) => [device.seat, device.game?.secret?.number ?? device.game?.secret?.term ?? null]),
    room.secrets.map((secret, seat) => [seat, secret]),
  );
  assert.deepEqual(
    (game?.players ?? game?.teams)?.map((entry) => entry.score ?? entry.position),
    room.points,
  );
  assert.equal(host.room.paused, ["build", "guess", "perform"].includes(room.phase));
  assert.deepEqual(host.ink, ["perform", "result"].includes(room.phase) ? [100, 200, 300, 400] : []);
  if (room.phase === "build") assert.equal(game.table[0].x, 1000);

  const { terms } = await host.ask({ type: "get_terms" }, "terms");
  assert.deepEqual([terms[1].term, host.room.terms.from_guests], ["Omas Bär", 1]);
  assert.equal(host.room.gallery, room.gallery);
  if (room.phase !== "lobby") {
    const { picture, ink } = await host.ask({ type: "get_picture", index: 0 }, "picture");
    assert.equal(picture.table?.[0].x ?? ink[0].points[0], room.game === "activity" ? 100 : 1000);
  }
}

async function playToTheEnd(group) {
  const { host } = group;
  if (host.room.phase === "over") await host.command("rematch");
  if (host.room.phase === "lobby") await host.command("start");
  await (await group.sync()).playUntil("over");
  assert.ok(host.game.winners.length > 0);
}

test("each format has a fixture whose rooms can be played to their end", { concurrency: true }, async (t) => {
  for (let format = await newestFormat(t); format > 0; format--) {
    const data = tempFolder();
    sqlite(data, fixture(`format-${format}.sql`));
    if (postgres)
      assert.equal((await runProgram(["import", databaseIn(data), ...storeFlags(data)])).status, 0);
    const server = await serve(t, { data });
    const rooms = JSON.parse(fixture(`format-${format}.json`));
    assert.ok(rooms.length >= 10);
    const tests = rooms.map((room) =>
      t.test(`format ${format}: ${room.game} in ${room.phase}`, async () => {
        const group = await Group.rejoin(server, room.code, room.tokens);
        await checkContents(group, room);
        await playToTheEnd(group);
        group.close();
      }),
    );
    await Promise.all(tests);
  }
});
