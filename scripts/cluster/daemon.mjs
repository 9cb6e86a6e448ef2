// A program that serves until it is stopped, and never outlives this process.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const START_PATIENCE_MS = 60_000;

/** @type {Set<Daemon>} */
const daemons = new Set();
process.on("exit", () => {
  for (const daemon of daemons) daemon.abandon();
});
for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

export function fromRoot(/** @type {string} */ path) {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** @returns {Promise<number>} */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** @returns {Promise<boolean>} */
export function answersOk(/** @type {string} */ url) {
  return fetch(url, { signal: AbortSignal.timeout(2000) }).then(
    (response) => response.ok,
    () => false,
  );
}

export class Daemon {
  /** What it has printed, in all its runs. */
  log = "";

  /**
   * @param {string[]} command
   * @param {import("node:child_process").SpawnOptions} options
   * @param {() => Promise<boolean>} isReady
   */
  constructor(command, options, isReady) {
    this.command = command;
    this.options = options;
    this.isReady = isReady;
  }

  get running() {
    return this.process?.exitCode === null && this.process.signalCode === null;
  }

  /** Its process, and those that it has started. */
  get pids() {
    const { pid } = this.process;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8");
    return [pid, ...children.split(" ").filter(Boolean).map(Number)];
  }

  /** Starts it, or starts it again. In a group of its own, Ctrl+C doesn't stop it out of turn. */
  async start() {
    const [program, ...args] = this.command;
    this.process = spawn(program, args, { ...this.options, detached: true });
    daemons.add(this);
    this.ended = once(this.process, "exit");
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream.on("data", (text) => {
        this.log += text;
      });
    }
    const deadline = Date.now() + START_PATIENCE_MS;
    while (!(await this.isReady())) {
      if (!this.running || Date.now() > deadline) throw new Error(`${program} did not start: ${this.log}`);
      await sleep(50);
    }
    return this;
  }

  /** To all its processes. */
  signal(/** @type {NodeJS.Signals} */ signal) {
    for (const pid of this.running ? this.pids : []) {
      try {
        process.kill(pid, signal);
      } catch {
        // It has just ended.
      }
    }
  }

  /** Resolves to its exit status. */
  async stop(/** @type {NodeJS.Signals} */ signal = "SIGTERM") {
    if (signal === "SIGKILL") {
      this.signal(signal);
    } else {
      // It may be frozen. Sent later, this could undo the leak check's own stop, which then waits for ever.
      this.signal("SIGCONT");
      this.process?.kill(signal);
    }
    const [status] = (await this.ended) ?? [];
    return status;
  }

  abandon() {
    this.signal("SIGKILL");
  }
}
