// The files of `make dist`, on Windows under Wine, in an empty root, and on a Pi under qemu. `make test-dist` runs this.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { VERSION } from "../../scripts/version.mjs";
import { fakeBrowser } from "../program/support/browser.js";
import { Device } from "../program/support/device.js";
import { Group } from "../program/support/group.js";
import { eventually, Program, RELEASE_PROGRAM, ROOT, tempFolder } from "../program/support/program.js";
import { restart, withoutClock } from "../program/support/restart.js";
import { requestText, Wire } from "../program/support/wire.js";

const DIST = join(ROOT, "build/dist");
const SYSTEMS = process.env.SYSTEMS.split(" ");
const programOf = (system) => join(import.meta.dirname, `${system}.sh`);

const ip = (command) => execFileSync("ip", command.split(" "));

/** Wine passes only this signal on, as Ctrl+C. */
const stop = (server) => server.stop("SIGINT");

async function serve(t, options) {
  const server = await new Program(options).start();
  t.after(() => stop(server));
  return server;
}

function run(program, args, { input, env } = {}) {
  return spawnSync(program, args, {
    input,
    env: { ...process.env, ...env },
    encoding: "utf8",
    timeout: 60_000,
  });
}

async function assertSameRoom(group, server) {
  const back = await Group.rejoin(server, group.code, group.tokens);
  assert.deepEqual(back.devices.map(withoutClock), group.devices.map(withoutClock));
  return back;
}

test("each file is under 15 MB", () => {
  for (const file of readdirSync(DIST)) assert.ok(statSync(join(DIST, file)).size < 15e6, file);
});

for (const system of SYSTEMS) {
  const program = programOf(system);

  describe(system, () => {
    test("it has the version and the licences, and says where PostgreSQL is to be had", async (t) => {
      assert.equal(run(program, ["--version"]).stdout, `sandglass ${VERSION}\n`);
      const notices = await (await (await serve(t, { program })).fetch("notices.txt")).text();
      for (const name of ["libwebsockets", "OpenSSL", "libqrencode"])
        assert.ok(notices.includes(`\n${name}\n==`));
      const { status, stderr } = run(program, ["--database", "postgresql://127.0.0.1:1/none"]);
      assert.equal(status, 1);
      assert.match(stderr, /without PostgreSQL; use the container/);
    });

    for (const game of ["leglos", "activity"]) {
      test(`a game of ${game} outlasts a kill, and is played to its end`, async (t) => {
        const before = await Group.begin(await serve(t, { program }), game);
        const group = await restart(before);
        assert.deepEqual(group.devices.map(withoutClock), before.devices.map(withoutClock));
        await group.playUntil("over");
      });
    }

    test("a backup from a running server is restored, under names with umlauts", async (t) => {
      const group = await Group.drawing(await serve(t, { program }));
      const file = join(tempFolder(), "Jürgens Räume.sqlite");
      const data = join(tempFolder(), "Jürgen Ünal", "Ж");
      assert.equal(run(program, ["backup", file, "--data", group.server.data]).stderr, "");
      assert.match(run(program, ["restore", file, "--data", group.server.data]).stderr, /another Sandglass/);
      assert.equal(run(program, ["restore", file, "--data", data]).stdout, `Rooms restored to ${data}: 1.\n`);
      assert.ok(existsSync(join(data, "rooms.sqlite")));
      await assertSameRoom(group, await serve(t, { program, data }));
      assert.match(run(program, ["rooms", "list", "--data", data]).stdout, new RegExp(`^${group.code}\t`));
    });

    test("lists in old encodings are read as the native build reads them", () => {
      const lists = [
        ["windows-1252", "Käse\r\nStraße\r\n", "Käse"],
        ["windows-1251", "\xea\xee\xf2\r\n\xe4\xee\xec\r\n", "кот"],
        ["windows-1256", "\xe3\xe6\xd2\r\n", "موز"],
        ["UTF-16LE", "K\0\xe4\0s\0e\0\r\0\n\0", "Käse"],
        ["UTF-8", "K\xc3\xa4se \xf0\x9f\xa7\x80\n", "Käse"],
      ];
      for (const [encoding, bytes, term] of lists) {
        const check = (reader) =>
          run(reader, ["words", "check", "-", "--encoding", encoding], {
            input: Buffer.from(bytes, "latin1"),
          }).stdout;
        assert.ok(check(RELEASE_PROGRAM).startsWith(term), encoding);
        assert.equal(check(program), check(RELEASE_PROGRAM));
      }
    });

    test("it serves HTTPS with a certificate of its own, in TLS 1.2 and 1.3", async (t) => {
      const server = await serve(t, { program, flags: ["--https-port", "0"] });
      const url = `https://127.0.0.1:${await eventually(() => server.securePort)}/notices.txt`;
      const ca = readFileSync(join(server.data, "tls-cert.pem"));
      const plain = await (await server.fetch("notices.txt")).text();
      for (const maxVersion of ["TLSv1.2", "TLSv1.3"]) {
        const [response] = await once(get(url, { ca, maxVersion, agent: false }), "response");
        assert.equal(await text(response), plain);
      }
    });

    test("it holds 150 sockets, and outlasts an upgrade that it refuses", async (t) => {
      const server = await serve(t, { program });
      const devices = [];
      while (devices.length < 150) {
        const { code, token } = await server.createRoom();
        devices.push(await Device.join(server, code, token), await Device.join(server, code));
      }
      const odd = requestText("GET /", { Connection: "Upgrade", Upgrade: "other" });
      assert.equal((await Wire.exchange(server, odd)).status, 403);
      for (const device of devices) await device.attempt("no_such_command");
      assert.equal(await server.metric("sockets"), 150);
    });
  });
}

test("a data folder moves from system to system, after a clean stop and after a kill", async (t) => {
  let group = await Group.drawing(await serve(t, { program: RELEASE_PROGRAM }));
  const programs = [...SYSTEMS.map(programOf), RELEASE_PROGRAM];
  for (const end of [stop, (server) => server.crash()]) {
    for (const program of programs) {
      await end(group.server);
      group = await assertSameRoom(group, await serve(t, { program, data: group.server.data }));
    }
  }
});

/** The program, and where its rooms belong for a user whose home is `home`. */
const DESKTOPS = {
  windows: [
    programOf("windows"),
    () => `${process.env.WINEPREFIX}/drive_c/users/Jürgen/AppData/Local/Sandglass`,
  ],
  linux: [join(DIST, "sandglass-linux-x86_64"), (home) => `${home}/.local/state/sandglass`],
  pi: [programOf("pi"), (home) => `${home}/.local/state/sandglass`],
};

for (const system of SYSTEMS) {
  test(`a double click on ${system} opens the browser past a port in use, and a second finds the first`, async (t) => {
    const other = createServer().listen(8080, "0.0.0.0");
    t.after(() => other.close());
    const [program, dataFolder] = DESKTOPS[system];
    const browser = fakeBrowser();
    const home = join(tempFolder(), "Jürgen");
    const env = {
      ...browser.env,
      HOME: home,
      XDG_STATE_HOME: "",
      DISPLAY: undefined,
      LANGUAGE: "de",
      LC_ALL: "de_DE.UTF-8",
    };
    const began = performance.now();
    const server = await serve(t, { program, args: [], env });
    await eventually(() => browser.opened().length === 1);
    t.diagnostic(`The browser was opened after ${Math.round(performance.now() - began)} ms.`);
    assert.equal(server.port, 8081);
    assert.match(server.stdout, /Sandglass läuft\./);
    assert.ok(existsSync(join(dataFolder(home), "rooms.sqlite")));

    assert.equal(run(program, [], { env }).status, 0);
    await eventually(() => browser.opened().length === 2);
    assert.deepEqual(browser.opened(), ["http://localhost:8081/", "http://localhost:8081/"]);

    const file = join(tempFolder(), "file");
    writeFileSync(file, "");
    const failed = run(program, [], { env: { ...env, SANDGLASS_DATA: join(file, "rooms") } });
    assert.equal(failed.status, 1);
    assert.match(failed.stdout, /^Sandglass kann nicht starten/);
  });
}

/** The tests have a network namespace of their own, in which these adapters lead nowhere. */
function addAdapter(t, name, address) {
  ip(`link add ${name} up type veth peer name ${name}-end`);
  ip(`link set ${name}-end up`);
  ip(`address add ${address}/24 dev ${name}`);
  t.after(() => ip(`link delete ${name}`));
}

for (const system of SYSTEMS) {
  test(`on ${system}, the window and the invitation follow the network, and pass over a VPN`, async (t) => {
    addAdapter(t, "vpn0", "192.168.200.7");
    addAdapter(t, "wlan0", "10.1.1.20");
    const args = ["--open", "--port", "0", "--data", tempFolder()];
    const server = await serve(t, { program: programOf(system), args, env: fakeBrowser().env });
    const { code } = await server.createRoom();

    async function assertOffered(address) {
      await eventually(() => server.stdout.includes(`http://${address}:${server.port}/`));
      const invite = await (await server.fetch(`r/${code}/invite`)).json();
      assert.equal(invite.url, `http://${address}:${server.port}/r/${code}`);
      assert.deepEqual(invite.own_addresses, [address, "192.168.200.7"]);
    }

    await assertOffered("10.1.1.20");
    ip("address add 172.20.10.3/24 dev wlan0");
    ip("address delete 10.1.1.20/24 dev wlan0");
    await assertOffered("172.20.10.3");
  });
}
