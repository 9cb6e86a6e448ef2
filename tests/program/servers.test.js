// Several servers on one PostgreSQL. But for the last tests there is no proxy, so a test picks the server.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { Cluster } from "../../scripts/cluster/cluster.mjs";
import { freePort } from "../../scripts/cluster/daemon.mjs";
import { clientProgram, Postgres, psql } from "../../scripts/cluster/postgres.mjs";
import { databaseIn, filesIn, sqlite } from "./support/database.js";
import { Device } from "./support/device.js";
import { Group } from "./support/group.js";
import {
  assertRefused,
  eventually,
  LOOPBACK,
  PROGRAM,
  runProgram,
  serve,
  tempFolder,
} from "./support/program.js";
import { Relay } from "./support/relay.js";
import { withoutClock } from "./support/restart.js";
import { Roamer } from "./support/roamer.js";

const PIECE = { kind: "long_stick", x: 100, y: 200, angle: 30 };

const postgres = await Postgres.create(["fsync=off"]);
after(() => postgres.stop());

const serveOn = (t, url, flags = []) => serve(t, { args: [...LOOPBACK, "--database", url, ...flags] });
const servePair = (t, url = postgres.addDatabase()) => Promise.all([serveOn(t, url), serveOn(t, url)]);
const moveTo = (server, group) => Group.rejoin(server, group.code, group.tokens);
const statusOf = async (server, path) => (await server.fetch(path)).status;
const countBackends = (url, condition) =>
  Number(
    psql(url, `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND ${condition}`),
  );

describe("two servers", { concurrency: 3 }, () => {
  test("servers that start at once migrate once, and a newer format is refused", async (t) => {
    const url = postgres.addDatabase();
    const servers = await Promise.all([1, 2, 3].map(() => serveOn(t, url)));
    assert.deepEqual(
      servers.map(({ stderr }) => stderr),
      ["", "", ""],
    );
    psql(url, "UPDATE sandglass_format SET version = 999");
    await assertRefused([...LOOPBACK, "--database", url], /format 999, from a newer release/);
  });

  test("the first release's tables are migrated with their rooms, however long that takes", async (t) => {
    const url = postgres.addDatabase();
    const before = await Group.seat(await serveOn(t, url), "leglos", { players: 1 });
    await before.server.stop();
    psql(url, "DROP TABLE served_days; UPDATE sandglass_format SET version = 1");
    psql(url, "UPDATE rooms SET used_at = now() - interval '1 year'");
    const holder = spawn(clientProgram("psql"), [url], { stdio: ["pipe", "ignore", "inherit"] });
    t.after(() => holder.stdin.end());
    holder.stdin.write("BEGIN; UPDATE sandglass_format SET version = version;\n");
    await eventually(
      () => countBackends(url, "state = 'idle in transaction' AND query LIKE 'UPDATE%'") === 1,
    );

    const starting = servePair(t, url);
    // That is longer than any other statement may take.
    const isLate = "wait_event_type = 'Lock' AND now() - query_start > interval '4.5 seconds'";
    await Promise.race([starting, eventually(() => countBackends(url, isLate) === 2)]);
    holder.stdin.end();
    const [server] = await starting;
    assert.equal((await moveTo(server, before)).host.room.seats[0].name, "Player 1");
  });

  test("while a synchronous standby is gone, retries leave no backends behind", async (t) => {
    const primary = await Postgres.create(["fsync=off"]);
    const url = primary.addDatabase();
    const server = await serveOn(t, url);
    t.after(() => primary.stop());
    const requireStandby = (name) =>
      psql(url, `ALTER SYSTEM SET synchronous_standby_names = '${name}'; SELECT pg_reload_conf()`);
    const { code, token } = await server.createRoom();
    requireStandby("gone");
    await eventually(async () => !(await server.post("api/rooms", '{"game":"leglos"}')).ok);

    const refusedAt = psql(url, "SELECT now()");
    const isServers = "application_name = 'sandglass'";
    await eventually(() => countBackends(url, `${isServers} AND query_start > '${refusedAt}'`) > 0);
    await eventually(() => countBackends(url, isServers) === 1);
    assert.equal(await statusOf(server, "readyz"), 503);
    requireStandby("");
    await eventually(async () => (await statusOf(server, "readyz")) === 200);
    assert.ok((await Device.join(server, code, token)).room.host);
  });

  test("a page leaves a room where it is, and a socket takes it over without a pause", async (t) => {
    const [first, second] = await servePair(t);
    const before = await Group.begin(first, "leglos");
    for (const path of ["", "/invite", "/qr.svg"])
      assert.equal(await statusOf(second, `r/${before.code}${path}`), 200);
    await before.maker.move("lay", PIECE);
    const views = (await before.sync()).devices.map(withoutClock);

    const later = await moveTo(second, before);
    for (const device of before.devices) assert.equal(await device.farewell(), "moved");
    assert.deepEqual(later.devices.map(withoutClock), views);
    assert.ok(later.host.game.ticking);
    assert.deepEqual([await first.metric("rooms"), await first.metric("lost_rooms_total")], [0, 1]);
  });

  test("a server that was frozen answers nothing for a room that has moved on", async (t) => {
    const [first, second] = await servePair(t);
    const before = await Group.begin(first, "leglos");
    const { maker } = before;
    const { id } = await maker.move("lay", PIECE);
    maker.answers.clear();
    first.process.kill("SIGSTOP");
    for (const next of [id, id + 1]) {
      maker.send({ type: "lay", id: next, seat: maker.seat, prompt: maker.game.prompt, ...PIECE, x: 999 });
    }
    const later = await moveTo(second, before).finally(() => first.process.kill("SIGCONT"));
    assert.equal(await maker.farewell(), "moved");
    assert.equal(maker.answers.size, 0);
    assert.deepEqual(
      (await moveTo(first, later)).host.game.table.map(({ x }) => x),
      [PIECE.x],
    );
  });

  test("SIGTERM hands over the last ink, and the timer runs on", async (t) => {
    const [first, second] = await servePair(t);
    const before = await Group.drawing(first);
    before.draw(0, [1, 2, 3, 4]);
    await before.others[0].until(({ ink }) => ink.length === 4);
    first.process.kill("SIGTERM");
    await before.host.closed;
    const later = await moveTo(second, before);
    assert.deepEqual([later.others[0].ink, later.host.game.ticking], [[1, 2, 3, 4], true]);
    await first.ended;
  });

  for (const delivers of [true, false]) {
    test(`a commit that loses its connection ${delivers ? "after" : "before"} it is stored is settled first`, async (t) => {
      const relay = await Relay.start(postgres.addDatabase());
      const server = await serveOn(t, relay.url);
      const before = await Group.seat(server, "leglos", { players: 1 });
      const command = { type: "sit", id: before.host.lastId + 1, name: "In doubt" };
      relay.cutAt(command.name, { delivers });
      before.host.send(command);
      assert.equal(await before.host.farewell(), "storage");
      assert.ok(!before.host.answers.has(command.id));
      assert.equal(await server.metric("unknown_commits_total"), 1);

      await eventually(async () => (await statusOf(server, "readyz")) === 200);
      const host = await Device.join(server, before.code, before.host.token);
      host.send(command);
      const answer = await host.until(({ answers }) => answers.get(command.id));
      assert.deepEqual([answer.type, answer.repeat ?? false, host.room.seats.length], ["ok", delivers, 2]);
    });
  }

  test("a server that was cut off says so, and then finds that it has lost a room", async (t) => {
    const url = postgres.addDatabase();
    const relay = await Relay.start(url);
    const [first, second] = await Promise.all([serveOn(t, relay.url), serveOn(t, url)]);
    const before = await Group.seat(first, "leglos", { players: 1 });
    relay.silence();
    await (await moveTo(second, before)).host.command("rename", { seat: 0, name: "Moved on" });
    await eventually(async () => (await statusOf(first, "readyz")) === 503);
    assert.equal(await statusOf(first, "healthz"), 200);
    assert.equal((await before.host.attempt("rename", { seat: 0, name: "Left behind" })).code, "storage");
    assert.equal(await (await Device.open(first, before.code)).farewell(), "storage");
    relay.heal();
    assert.equal(await before.host.farewell(), "moved");
    assert.equal((await before.again()).host.room.seats[0].name, "Moved on");
  });

  test("a ticket of one server works once, at any other", async (t) => {
    const [first, second] = await servePair(t);
    const { code, host } = await Group.seat(first, "leglos", { players: 1 });
    const { ticket } = await host.ask({ type: "get_ticket" }, "ticket");
    const arrive = async (server) =>
      (await Device.open(server, code)).ask({ type: "hello", ticket }, "welcome");
    assert.equal((await arrive(second)).token, host.token);
    assert.notEqual((await arrive(first)).token, host.token);
  });

  test("a code that is taken is drawn again, and its room is not touched", async (t) => {
    const url = postgres.addDatabase();
    const server = await serveOn(t, url);
    // The first code that the server draws turns out to be another room's.
    psql(
      url,
      `CREATE FUNCTION take() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
         IF pg_trigger_depth() = 1 AND NOT EXISTS (SELECT FROM rooms) THEN
           INSERT INTO rooms (code, clock_ms) VALUES (NEW.code, 77);
         END IF;
         RETURN NEW;
       END $$;
       CREATE TRIGGER take BEFORE INSERT ON rooms FOR EACH ROW EXECUTE FUNCTION take()`,
    );
    const { code, token } = await server.createRoom();
    assert.ok((await Device.join(server, code, token)).room.host);
    assert.equal(psql(url, `SELECT clock_ms FROM rooms WHERE code != '${code}'`), "77");
    assert.equal(psql(url, "SELECT code FROM snapshots"), code);
  });

  test("a dump made while serving is restored as the manual says, and its game goes on", async (t) => {
    const [url, restoredUrl] = [postgres.addDatabase(), postgres.addDatabase()];
    const before = await Group.drawing(await serveOn(t, url));
    before.draw(0, [1, 2]);
    await before.maker.move("partly");
    const dump = join(tempFolder(), "rooms.dump");
    execFileSync(clientProgram("pg_dump"), ["--format=custom", `--file=${dump}`, url]);
    execFileSync(clientProgram("pg_restore"), [
      "--no-owner",
      "--single-transaction",
      `--dbname=${restoredUrl}`,
      dump,
    ]);
    const epochIn = (database) => Number(psql(database, "SELECT epoch FROM rooms"));

    const group = await moveTo(await serveOn(t, restoredUrl), before);
    assert.deepEqual([group.host.ink, group.host.game.partly], [[1, 2], 1]);
    assert.ok(epochIn(restoredUrl) > epochIn(url));
    await group.host.command("rename", { seat: 0, name: "Played on" });
    assert.equal(group.host.room.seats[0].name, "Played on");
  });

  test("an import is whole, changes nothing when it is run again, and names a code that is taken", async (t) => {
    const old = await Group.drawing(await serve(t));
    const spare = await old.server.createRoom();
    old.draw(0, [1, 2]);
    await old.maker.move("partly");
    await old.sync();
    const url = postgres.addDatabase();
    const file = databaseIn(old.server.data);
    await assertRefused(["import", file, "--database", url], /a server is using .*; stop it first/);
    await old.server.stop();
    sqlite(old.server.data, "UPDATE rooms SET used_at_s = used_at_s - 365 * 86400");
    const bytes = filesIn(old.server.data)["rooms.sqlite"];
    const runImport = () => runProgram(["import", file, "--database", url]);
    assert.equal((await runImport()).stdout, "Rooms copied: 2. Copied before: 0.\n");
    assert.deepEqual(filesIn(old.server.data)["rooms.sqlite"], bytes);
    assert.equal(psql(url, "SELECT count(*) FROM rooms WHERE used_at > now() - interval '1 hour'"), "2");

    const group = await moveTo(await serveOn(t, url), old);
    assert.deepEqual([group.host.ink, group.host.game.partly], [[1, 2], 1]);
    await group.host.command("rename", { seat: 0, name: "Played on" });
    await runProgram(["rooms", "delete", spare.code, "--database", url]);
    assert.deepEqual(await runImport(), {
      status: 0,
      stdout: "Rooms copied: 0. Copied before: 2.\n",
      stderr: "",
    });

    psql(url, "DELETE FROM imports");
    const clash = await runImport();
    assert.deepEqual([clash.status, clash.stdout], [1, "Rooms copied: 1. Copied before: 0.\n"]);
    assert.match(clash.stderr, new RegExp(`left out.*: ${old.code}\n$`));
    assert.equal(psql(url, "SELECT count(*) FROM snapshots WHERE position('Played on' IN body) > 0"), "1");
  });

  test("an import of anything else is refused, and makes no file", async () => {
    const folder = tempFolder();
    writeFileSync(join(folder, "empty"), "");
    writeFileSync(join(folder, "text"), "These are no rooms at all.");
    for (const [name, cause] of Object.entries({
      empty: /no file of Sandglass/,
      text: /not a database/,
      none: /No such file/,
    })) {
      await assertRefused(["import", join(folder, name), "--database", postgres.url], cause);
    }
    await assertRefused(["import", join(folder, "text")], /needs a SQLite file and --database/);
    await assertRefused(["backup", join(folder, "copy"), "--database", postgres.url], /pg_dump/);
    await assertRefused(["rooms", "list", "--data", folder], /can't use the data folder/);
    assert.deepEqual(Object.keys(filesIn(folder)), ["empty", "text"]);
  });

  test("no part of the database's password is printed, however the URL is mistyped", async () => {
    const at = (password, port = postgres.port) =>
      `postgresql://sandglass:${password}@127.0.0.1:${port}/postgres`;
    const urls = ["hush", "hush@hush", "hush/hush", "hush%zz", "hush?hush", "hush hush"].map((text) =>
      at(text),
    );
    urls.push(at("hush", await freePort()), at("hush").replace("postgresql", "mysql"), "password=hush hush");
    const calls = [
      ...urls.map((url) => [...LOOPBACK, "--database", url]),
      ["rooms", "list", `--database=${at("hush")}`],
      [at("hush")],
      ["import", "rooms.sqlite", at("hush")],
      [`--databse=${at("hush")}`],
    ];
    for (const args of calls) await assertRefused(args, /^(?!.*hush)/);
  });

  test("behind HAProxy, a server that joins takes its share, and an outage closes no socket", async (t) => {
    const cluster = await Cluster.start({ program: PROGRAM });
    const roamers = [];
    t.after(async () => {
      for (const roamer of roamers) roamer.close();
      assert.deepEqual(await cluster.stop(), [0, 0]);
    });
    const [first, second] = cluster.servers;
    assert.equal(await statusOf(cluster, "metrics"), 404);
    assert.match(readFileSync(`/proc/${cluster.proxy.process.pid}/status`, "utf8"), /^Uid:\t[1-9]/m);
    await second.stop();
    // All 30 fall to one server once in many million runs.
    for (const { code, token } of await Promise.all(Array.from({ length: 30 }, () => cluster.createRoom()))) {
      const url = (text) => `ws://127.0.0.1:${cluster.port}/r/${text}/ws`;
      roamers.push(new Roamer(url(code), token), new Roamer(url(code.toLowerCase())));
    }
    await eventually(async () => (await first.metric("sockets")) === roamers.length);
    const troubled = new Set();
    for (const [i, roamer] of roamers.entries()) roamer.on("trouble", () => troubled.add(i >> 1));
    await second.start();
    const counts = (name) => Promise.all([first.metric(name), second.metric(name)]);
    await eventually(async () => {
      const [rooms, sockets] = [await counts("rooms"), await counts("sockets")];
      const isSettled = rooms.every((count, i) => count > 0 && sockets[i] === 2 * count);
      return (
        troubled.size === 30 &&
        isSettled &&
        rooms[0] + rooms[1] === 30 &&
        roamers.every(({ failures }) => !failures)
      );
    });

    const { host } = await Group.seat(cluster, "leglos", { players: 1 });
    const logged = cluster.proxy.log.length;
    await cluster.postgres.stop();
    await eventually(() => cluster.proxy.log.includes("'ready' has no server", logged));
    assert.equal((await host.attempt("sit", { name: "Too soon" })).code, "storage");
    assert.deepEqual([await statusOf(cluster, "readyz"), await statusOf(cluster, "")], [503, 200]);
    await cluster.postgres.start();
    await eventually(() => cluster.isWhole());
    await host.command("sit", { name: "In time" });
    assert.equal(host.room.seats.length, 2);
    assert.doesNotMatch(cluster.proxy.log.slice(logged), /rooms\/\w+ is DOWN/);
    for (const { log } of cluster.servers) assert.ok(!log.includes(cluster.postgres.password));
  });
});
