// A PostgreSQL on loopback, from build/tools, whose data goes when this process ends.
import { execFile, execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chmodSync, chownSync, cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import { Daemon, freePort, fromRoot } from "./daemon.mjs";

const PSQL = fromRoot("build/tools/bin/psql");
const PSQL_FLAGS = ["--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "--set=ON_ERROR_STOP=1"];
const NOBODY = { uid: 65534, gid: 65534 };

/** Runs a script in the database at `url`, and returns its rows. */
export function psql(/** @type {string} */ url, /** @type {string} */ script) {
  return execFileSync(PSQL, [...PSQL_FLAGS, url], { input: script, encoding: "utf8" }).trim();
}

/** The path of a program that comes with `psql`, such as `pg_dump`. */
export function clientProgram(/** @type {string} */ name) {
  return join(realpathSync(PSQL), "..", name);
}

/** PostgreSQL refuses to run as root, and another user may not be able to enter root's checkout. */
function lendTo(/** @type {typeof NOBODY} */ user, /** @type {string} */ folder, /** @type {string} */ bin) {
  const unpacked = join(bin, "../../../..");
  const copy = join(folder, "usr");
  cpSync(unpacked, copy, { recursive: true, filter: (path) => !/\/(bitcode|locale|man|doc)$/.test(path) });
  execFileSync("chmod", ["-R", "a+rX", copy]);
  chownSync(folder, user.uid, user.gid);
  return join(copy, relative(unpacked, bin));
}

export class Postgres extends Daemon {
  #databases = 0;

  /** `settings` are such as "fsync=off". */
  static async create(/** @type {string[]} */ settings = []) {
    // /tmp may be memory, where a commit costs nothing.
    const folder = mkdtempSync("/var/tmp/sandglass-postgres-");
    process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    const user = process.getuid() === 0 ? NOBODY : undefined;
    const own = join(realpathSync(fromRoot("build/tools/bin/postgres")), "..");
    const bin = user ? lendTo(user, folder, own) : own;
    const options = { ...user, cwd: folder, env: { LC_ALL: "C" } };

    const password = randomBytes(16).toString("hex");
    writeFileSync(join(folder, "password"), password);
    chmodSync(join(folder, "password"), 0o644);
    const flags = ["--username=sandglass", "--pwfile=password", "--auth=scram-sha-256", "--no-sync"];
    await promisify(execFile)(join(bin, "initdb"), ["--pgdata=data", "--encoding=UTF8", ...flags], options);

    const port = await freePort();
    const usual = [
      "listen_addresses=127.0.0.1",
      "unix_socket_directories=",
      "dynamic_shared_memory_type=mmap",
    ];
    const all = [`port=${port}`, ...usual, ...settings].flatMap((setting) => ["-c", setting]);
    return new Postgres([join(bin, "postgres"), "-D", "data", ...all], options, port, password).start();
  }

  /**
   * @param {string[]} command
   * @param {import("node:child_process").SpawnOptions} options
   * @param {number} port
   * @param {string} password
   */
  constructor(command, options, port, password) {
    const url = `postgresql://sandglass:${password}@127.0.0.1:${port}/postgres`;
    super(
      command,
      options,
      () => new Promise((resolve) => execFile(PSQL, [url, "-c", ""], (error) => resolve(!error))),
    );
    this.url = url;
    this.port = port;
    this.password = password;
  }

  /** Returns the URL of a new, empty database. */
  addDatabase() {
    const name = `rooms${++this.#databases}`;
    psql(this.url, `CREATE DATABASE ${name}`);
    return this.url.replace(/postgres$/, name);
  }

  /** SIGINT is its quick and clean way. SIGTERM would wait for every client. */
  stop(/** @type {NodeJS.Signals} */ signal = "SIGINT") {
    return super.stop(signal);
  }
}
