// What a restart keeps, what bad data can't harm, and the operator's commands. Both stores pass these.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sql, storedBytes } from "./support/database.js";
import { Device, upgradeStatus } from "./support/device.js";
import { Group } from "./support/group.js";
import { assertRefused, eventually, runProgram, serve } from "./support/program.js";
import { restart, withoutClock } from "./support/restart.js";
import { postgres, storeFlags } from "./support/store.js";

const PIECE = { kind: "long_stick", x: 100, y: 200, angle: 30 };

const DIALECT = postgres
  ? {
      badBytes: "'\\x00ff'",
      badField: `replace(encode(body, 'escape'), '"host_device":0', '"host_device":9')::bytea`,
      hex: "encode(body, 'hex')",
      age: (days) => `used_at = used_at - (${days}) * interval '1 day'`,
      isRecent: "now() - used_at < interval '1 hour'",
      today: "floor(extract(epoch FROM now()) / 86400)",
    }
  : {
      badBytes: "x'00ff'",
      badField: "json_set(body, '$.host_device', 9)",
      hex: "hex(body)",
      age: (days) => `used_at_s = used_at_s - (${days}) * 86400`,
      isRecent: "unixepoch() - used_at_s < 3600",
      today: "unixepoch() / 86400",
    };

const manageRooms = (server, ...args) => runProgram(["rooms", ...args, ...storeFlags(server.data)]);

/** Waits until all that the server has now is on disk. The first commit may be under way already. */
async function saved(server) {
  const commits = await server.metric("commits_total");
  await eventually(async () => (await server.metric("commits_total")) >= commits + 2);
}

for (const how of ["crash", "stop"]) {
  test(`after a ${how}, Leg los! has its seats, secret, pieces and cubes, and is paused`, async (t) => {
    const before = await Group.begin(await serve(t), "leglos");
    await before.maker.move("lay", PIECE);
    await before.maker.move("award", { seats: [before.others[0].seat] });
    const { id } = await before.maker.move("lay", PIECE);
    const views = (await before.sync()).devices.map(withoutClock);
    const after = await restart(before, how);
    assert.deepEqual(after.devices.map(withoutClock), views);
    assert.equal(after.host.room.pause_reason, "restart");
    assert.ok(after.maker.game.secret.number > 0 && after.others.every(({ game }) => !game.secret));

    after.maker.send({ type: "lay", id, ...PIECE });
    assert.ok((await after.maker.until(({ answers }) => answers.get(id))).repeat);
    await after.playUntil("over");
  });

  test(`after a ${how}, a drawing has its ink and its time left, and the clock waits`, async (t) => {
    const before = await Group.drawing(await serve(t));
    before.draw(0, [1, 2, 3, 4]);
    await before.others[0].until(({ ink }) => ink.length === 4);
    if (how === "crash") await saved(before.server);
    const after = await restart(before, how);
    for (const device of after.devices) assert.deepEqual(device.ink, [1, 2, 3, 4]);
    assert.deepEqual(after.maker.game.secret, before.maker.game.secret);
    const { ms_left, ticking } = after.host.game;
    assert.ok(!ticking && ms_left < 600_000 && ms_left > 500_000);
    if (how === "stop") return after.host.until(({ game }) => game.ticking);
    assert.equal((await restart(after)).host.game.ms_left, ms_left);
  });
}

test("no term comes twice, though the server crashes after every turn", async (t) => {
  const terms = ["ant", "bee", "cat", "dog", "eel", "fox"];
  let group = await Group.seat(await serve(t), "activity", { settings: { deck: "own" } });
  await group.host.command("set_terms", { data: btoa(terms.join("\n")) });
  await group.host.command("start");
  const seen = [];
  while (seen.length < terms.length) {
    group = await restart(group);
    seen.push(group.maker.game.secret.term);
    await group.host.move("pass");
    await group.host.move("next");
  }
  assert.deepEqual(seen.sort(), terms);
});

test("damaged rooms say so, are left as they are, and stop no other", async (t) => {
  const server = await serve(t);
  const sound = await Group.drawing(server);
  sound.draw(0, [1, 2]);
  await sound.sync();
  const damages = ["substr(body, 1, 99)", DIALECT.badBytes, DIALECT.badField];
  const rooms = await Promise.all(damages.map(() => server.createRoom()));
  await server.stop();
  for (const [i, { code }] of rooms.entries()) {
    sql(server.data, `UPDATE snapshots SET body = ${damages[i]} WHERE code = '${code}'`);
  }
  sql(server.data, "UPDATE parts SET body = '{'");
  const dump = () =>
    sql(server.data, `SELECT ${DIALECT.hex} FROM snapshots WHERE code != '${sound.code}' ORDER BY code`);
  const before = dump();

  await server.start();
  for (const { code } of rooms) {
    assert.equal((await (await server.fetch(`r/${code}/invite`)).json()).reason, "damaged");
    assert.match(await (await server.fetch(`r/${code}`)).text(), /data-page="damaged"/);
    assert.equal(await upgradeStatus(server, code), 410);
  }
  assert.equal((await manageRooms(server, "list")).stdout.match(/\t-\tdamaged\t/g).length, damages.length);
  await (await sound.again()).playUntil("result");
  await server.stop();
  assert.equal(dump(), before);
});

test("a room is deleted after --keep-days of service without use, and a visit renews it", async (t) => {
  const server = await serve(t, { flags: ["--keep-days", "2"] });
  const old = await Group.drawing(server);
  old.draw(0, [1, 2]);
  await old.sync();
  const recent = await server.createRoom();
  await server.stop();
  sql(server.data, `UPDATE rooms SET ${DIALECT.age(`CASE code WHEN '${old.code}' THEN 400 ELSE 1 END`)}`);
  // No server ran meanwhile, as with an old backup or after the holidays.
  sql(server.data, "UPDATE served_days SET day = day - 400");
  await (await server.start()).stop();
  assert.equal(sql(server.data, "SELECT count(*) FROM rooms"), "2");

  sql(server.data, `INSERT INTO served_days VALUES (${DIALECT.today} - 9), (${DIALECT.today} - 5)`);
  await server.start();
  await eventually(async () => (await server.fetch(`r/${old.code}`)).status === 404);
  await Device.join(server, recent.code, recent.token);
  await server.stop();
  const kept = "SELECT code FROM rooms UNION SELECT code FROM snapshots UNION SELECT code FROM parts";
  assert.equal(sql(server.data, kept), recent.code);
  assert.equal(sql(server.data, `SELECT count(*) FROM rooms WHERE ${DIALECT.isRecent}`), "1");
});

test("a closed room is gone at once, and leaves no name in the files", async (t) => {
  const { server, code, host, devices } = await Group.seat(await serve(t), "leglos");
  await host.command("rename", { seat: 0, name: "Forget me" });
  await host.command("close");
  for (const device of devices) assert.equal(await device.farewell(), "closed");
  assert.equal((await server.fetch(`r/${code}`)).status, 404);
  await server.stop();
  assert.ok(!storedBytes(server.data).includes("Forget me"));
});

test("no token is in the files or the log", async (t) => {
  const group = await Group.begin(await serve(t), "activity");
  const { server, tokens, host } = await group.again();
  const { ticket } = await host.ask({ type: "get_ticket" }, "ticket");
  await server.crash();
  const written = [storedBytes(server.data), Buffer.from(server.stdout + server.stderr)];
  const all = Buffer.concat(written);
  assert.ok(all.includes("Player 4"));
  for (const token of [...tokens, ticket]) assert.ok(!all.includes(token) && !all.includes(token, 0, "hex"));
});

test("rooms are listed and deleted while they are served, and a deleted one is not written back", async (t) => {
  const server = await serve(t);
  const drawing = await Group.drawing(server);
  const waiting = await Group.seat(server, "leglos", { players: 3 });
  const kept = await Group.seat(server, "leglos", { players: 1 });
  const lines = (await manageRooms(server, "list")).stdout.split(/\t\d{4}-\d\d-\d\dT[\d:]{8}Z\n/);
  const expected = [
    `${drawing.code}\tactivity\tplaying\t4`,
    `${waiting.code}\tleglos\tlobby\t3`,
    `${kept.code}\tleglos\tlobby\t1`,
  ];
  assert.deepEqual(lines, [...expected.sort(), ""]);

  for (const group of [drawing, waiting]) {
    drawing.draw(0, [1, 2]);
    const deletion = await manageRooms(server, "delete", group.code.toLowerCase());
    assert.deepEqual(deletion, { status: 0, stdout: "", stderr: "" });
    for (const device of group.devices) assert.equal(await device.farewell(), "moved");
    assert.equal((await server.fetch(`r/${group.code}`)).status, 404);
    assert.equal(await upgradeStatus(server, group.code), 404);
  }
  await kept.host.command("rename", { seat: 0, name: "Still here" });
  await assertRefused(["rooms", "delete", waiting.code, ...storeFlags(server.data)], /there is no room/);
  await server.stop();
  const left = "SELECT code FROM rooms UNION SELECT code FROM snapshots UNION SELECT code FROM parts";
  assert.equal(sql(server.data, left), kept.code);
  for (const args of [[], ["delete"], ["delete", "AEIOU"], ["list", "all"], ["drop"]]) {
    await assertRefused(["rooms", ...args, ...storeFlags(server.data)], /rooms needs list, or delete/);
  }
});

test("a removed picture leaves the disk, and those of other games stay", async (t) => {
  const group = await Group.drawing(await serve(t));
  const marks = ["1111,2111", "1222,2222"];
  for (const mark of marks) {
    if (group.host.room.phase === "over") {
      for (const type of ["rematch", "start"]) await group.host.command(type);
      await (await group.sync()).playUntil("perform");
    }
    group.draw(0, mark.split(",").map(Number));
    await group.playUntil("result");
    await group.host.command("end");
  }
  const stored = () => marks.filter((mark) => storedBytes(group.server.data).includes(mark));
  assert.deepEqual(stored(), marks);
  await group.host.command("wipe", { index: 1 });
  await eventually(() => stored().length === 1);
  const { host, server } = await restart(group, "stop");
  for (let i = 0; i < 5; i++) host.send({ type: "get_picture", index: 0 });
  await host.until(() => host.all("picture").length === 5);
  for (const { ink } of host.all("picture")) assert.equal(ink[0].points.join(), marks[0]);
  assert.equal(sql(server.data, "SELECT kind FROM parts ORDER BY kind"), "ink\nkeepsake\nsummary\nsummary");
});
