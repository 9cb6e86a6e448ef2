// The real program on loopback, built with the sanitizers, with its output kept.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { storeFlags } from "./store.js";

export const ROOT = join(import.meta.dirname, "../../..");
export const PROGRAM = process.env.SANDGLASS_PROGRAM ?? join(ROOT, "build/test/sandglass");
/** Without the sanitizers, whose own memory would hide the program's. */
export const RELEASE_PROGRAM = join(ROOT, "build/sandglass");
export const LOOPBACK = ["--listen", "127.0.0.1", "--port", "0"];

const scratch = mkdtempSync(join(tmpdir(), "sandglass-"));
const children = [];
process.on("SIGTERM", () => process.exit(1));
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true });
});

/** A folder that is removed when the tests' process ends. */
export function tempFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

/** Polls until `condition` gives something, and returns that. */
export async function eventually(condition, patienceMs = 20_000) {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const value = await condition();
    if (value) return value;
    assert.ok(Date.now() < deadline, `Still not true: ${condition}`);
    await sleep(50);
  }
}

/** The processor time of a server's loop so far, which a busy machine doesn't stretch. */
export const loopMs = (pid) =>
  Number.parseInt(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, "utf8"), 10) / 1e6;

/** Runs the program to its end. */
export function runProgram(args, env = {}) {
  const options = { env: { ...process.env, ...env }, timeout: 20_000, killSignal: "SIGKILL" };
  return new Promise((resolve) => {
    const child = execFile(PROGRAM, args, options, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
}

/** Requires the program to refuse to start, with one line that matches `cause`. */
export async function assertRefused(args, cause, env) {
  const { status, stdout, stderr } = await runProgram(args, env);
  assert.ok(status > 0, `status ${status} for ${args}`);
  assert.equal(stdout, "");
  assert.match(stderr, /^sandglass: [^\n]+\n$/);
  assert.match(stderr, cause);
}

/** Serves until the test `t` ends, and then requires a clean stop. The options are `Program`'s. */
export async function serve(t, options) {
  const program = await new Program(options).start();
  t.after(() => program.stop());
  return program;
}

export class Program {
  /** `flags` are added to the usual ones, and `args` replace them. `wrapper` is such as prlimit. */
  constructor({ flags = [], data = tempFolder(), args, env = {}, wrapper = [], program = PROGRAM } = {}) {
    this.data = data;
    this.command = [...wrapper, program, ...(args ?? [...LOOPBACK, ...storeFlags(data), ...flags])];
    this.env = { ...process.env, ...env };
    this.stdout = "";
    this.stderr = "";
  }

  /** Starts it, or starts it again on the same data and a new port. */
  async start() {
    this.process = spawn(this.command[0], this.command.slice(1), { env: this.env });
    children.push(this.process);
    this.ended = once(this.process, "close");
    for (const name of ["stdout", "stderr"]) {
      this.process[name].on("data", (text) => {
        this[name] += text;
      });
    }
    const [first] = await Promise.race([once(this.process.stdout, "data"), this.ended]);
    this.port = Number(/:(\d+)\//.exec(first)?.[1]);
    assert.ok(this.port, `The server did not start: ${this.stderr}`);
    this.directUrl = `http://127.0.0.1:${this.port}/`;
    return this;
  }

  /** A leak or another finding of the sanitizers gives another status. */
  async stop(signal = "SIGTERM") {
    if (this.crashed === this.process) return;
    this.process.kill(signal);
    const watchdog = setTimeout(() => this.process.kill("SIGKILL"), 30_000);
    const ending = await this.ended;
    clearTimeout(watchdog);
    assert.deepEqual(ending, [0, null], `The server did not stop cleanly: ${this.stderr}`);
  }

  async crash() {
    this.crashed = this.process;
    this.process.kill("SIGKILL");
    assert.deepEqual(await this.ended, [null, "SIGKILL"], `The server died by itself: ${this.stderr}`);
  }

  /** `path` has no leading slash. Redirects are not followed. */
  fetch(path, options) {
    return fetch(this.directUrl + path, { redirect: "manual", ...options });
  }

  post(path, body, headers) {
    return this.fetch(path, { method: "POST", body, headers });
  }

  /** Returns the room's `code` and the host's `token`. */
  async createRoom(game = "leglos", language = "en") {
    const response = await this.post("api/rooms", JSON.stringify({ game, language }));
    assert.equal(response.status, 201);
    return response.json();
  }

  /** With --https-port, once it has been printed. */
  get securePort() {
    return [...this.stdout.matchAll(/https:\/\/[^:/]+:(\d+)\//g)].at(-1)?.[1];
  }

  /** The most memory that it has had at once. */
  get peakMegabytes() {
    return /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${this.process.pid}/status`, "utf8"))[1] / 1024;
  }

  /** The value of `sandglass_NAME` in /metrics. */
  async metric(name) {
    const text = await (await this.fetch("metrics")).text();
    return Number(new RegExp(`^sandglass_${name} (.*)$`, "m").exec(text)[1]);
  }
}
