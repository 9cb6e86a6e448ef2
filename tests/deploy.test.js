// What deploy/public/install.sh writes below a scratch root, and the systemd unit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT, tempFolder } from "./program/support/program.js";

const FILES = { caddy: "etc/caddy/Caddyfile", coturn: "etc/turnserver.conf", env: "etc/default/sandglass" };
const NAT = "203.0.113.7/10.0.0.5";
const PASSWORD = /^SANDGLASS_ROOM_PASSWORD=(.+)$/m;

class Machine {
  root = tempFolder();
  path = (name) => join(this.root, FILES[name]);
  read = (name) => readFileSync(this.path(name), "utf8");
  readAll = () => Object.fromEntries(Object.keys(FILES).map((name) => [name, this.read(name)]));
  edit = (name, from, to) => writeFileSync(this.path(name), this.read(name).replace(from, to));

  install(...args) {
    const env = { ...process.env, DESTDIR: this.root };
    this.printed = execFileSync(join(ROOT, "deploy/public/install.sh"), args, { env, encoding: "utf8" });
    return this;
  }
}

function customised() {
  const machine = new Machine().install("example.org", NAT);
  machine.edit("env", "ICE_POLICY=relay", "ICE_POLICY=all");
  machine.edit("env", PASSWORD, "SANDGLASS_ROOM_PASSWORD=");
  machine.edit("env", /SANDGLASS_STUN=.*\n/, "");
  machine.edit("coturn", "total-quota=1000", "total-quota=50");
  appendFileSync(machine.path("caddy"), "blog.example.org {\n\ttls admin@example.org\n}\n");
  return machine;
}

test("a first run gives Sandglass and coturn one new secret, which others can't read", () => {
  const machine = new Machine().install("example.org");
  const [, secret] = /^SANDGLASS_TURN_SECRET=([0-9a-f]{64})$/m.exec(machine.read("env"));
  assert.ok(machine.read("coturn").includes(`\nstatic-auth-secret=${secret}\n`));
  assert.ok(!new Machine().install("example.org").read("env").includes(secret));
  assert.doesNotMatch(Object.values(machine.readAll()).join(), /@[A-Z_]+@|external-ip/);
  for (const name of ["env", "coturn"]) assert.equal(statSync(machine.path(name)).mode & 0o007, 0);
});

test("a first run makes a password, prints it, and relays every call", () => {
  const machine = new Machine().install("example.org");
  const [, password] = PASSWORD.exec(machine.read("env"));
  assert.match(password, /^\w{4}-\w{4}-\w{4}$/);
  assert.match(machine.read("env"), /^SANDGLASS_ICE_POLICY=relay$/m);
  assert.ok(machine.printed.includes(` ${password}\n`));
  assert.ok(machine.install("example.org").printed.includes(` ${password}\n`));
  assert.ok(!new Machine().install("example.org").printed.includes(password));
});

test("an update adds both to settings that say nothing about them", () => {
  const machine = new Machine().install("example.org");
  machine.edit("env", /\nSANDGLASS_ROOM_PASSWORD.*/s, "");
  const before = machine.read("env");
  const added = machine.install("example.org").read("env").slice(before.length);
  assert.match(added, /^\nSANDGLASS_ROOM_PASSWORD=.{14}\nSANDGLASS_ICE_POLICY=relay\n$/);
});

test("a first run keeps the variables that the recipe doesn't set", () => {
  const machine = new Machine();
  mkdirSync(dirname(machine.path("env")), { recursive: true });
  writeFileSync(machine.path("env"), "SANDGLASS_PORT=9000\n# A year.\nSANDGLASS_KEEP_DAYS=365");
  const variables = machine.install("example.org").read("env");
  assert.match(variables, /^# A year\.\nSANDGLASS_KEEP_DAYS=365$/m);
  assert.deepEqual(variables.match(/^SANDGLASS_PORT=.*/gm), ["SANDGLASS_PORT=8080"]);
});

test("an update changes no setting, and leaves no copies", () => {
  const machine = customised();
  const before = machine.readAll();
  assert.ok(before.coturn.includes(`\nexternal-ip=${NAT}\n`));
  assert.deepEqual(machine.install("example.org").readAll(), before);
  assert.deepEqual(machine.install("example.org", NAT).readAll(), before);
  assert.match(machine.printed, /Anyone can open a room/);
  assert.doesNotMatch(readdirSync(machine.root, { recursive: true }).join(), /~/);
});

test("a new domain or address changes only that", () => {
  const machine = customised();
  const before = machine.readAll();
  assert.deepEqual(machine.install("games.example.net", "203.0.113.8/10.0.0.6").readAll(), {
    caddy: before.caddy.replace("\nexample.org {", "\ngames.example.net {"),
    coturn: before.coturn.replace("example.org", "games.example.net").replace(NAT, "203.0.113.8/10.0.0.6"),
    env: before.env.replaceAll("example.org", "games.example.net"),
  });
  assert.equal(statSync(machine.path("env")).mode & 0o077, 0);
});

test("a deleted file comes back as the recipe has it, with the same secret", () => {
  const machine = new Machine().install("example.org");
  const [, secret] = /_SECRET=(.*)/.exec(machine.read("env"));
  for (const name of ["env", "coturn"]) machine.edit(name, secret, () => "a|b&c/d");
  const before = machine.readAll();
  for (const name of Object.keys(FILES)) {
    rmSync(machine.path(name));
    machine.install("example.org").edit("env", PASSWORD, PASSWORD.exec(before.env)[0]);
    assert.deepEqual(machine.readAll(), before, name);
  }
});

test("the service starts after PostgreSQL, and systemd never gives it up", () => {
  const [unit, service] = readFileSync(join(ROOT, "deploy/sandglass.service"), "utf8").split("[Service]");
  assert.match(unit, /^After=.*\bpostgresql\.service/m);
  assert.match(unit, /^StartLimitIntervalSec=0$/m);
  assert.match(service, /^Restart=on-failure$/m);
});
