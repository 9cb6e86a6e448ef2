// Starts servers and the load generator, each on a core of its own, and takes medians.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

/**
 * @typedef {"sandglass" | "baseline" | "relay"} Kind
 * @typedef {{ kind: Kind, port: number, pid: number, startMs: number, stop: () => Promise<void> }} Server
 * @typedef {{ rooms: number, seconds: number, batchMs: number | "none" }} Load
 * @typedef {Record<string, number>} Figures
 */

export const RUNS = Number(process.env.RUNS ?? 3);
export const SECONDS = Number(process.env.RUN_SECONDS ?? 4);
/** An earlier build of the program, to measure beside this one. */
const BASELINE = process.env.BASELINE;
/** @type {Kind[]} */
export const BUILDS = BASELINE ? ["sandglass", "baseline"] : ["sandglass"];

// Each server and folder cleans up after itself at the exit.
process.setMaxListeners(0);

/** On the checkout's disk, since /tmp may be memory, where a commit costs nothing. */
export function dataFolder() {
  const folder = mkdtempSync(join("build", "bench-data-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** @returns {Promise<Server>} */
export async function startServer(/** @type {Kind} */ kind, data = dataFolder()) {
  const flags = ["--listen", "127.0.0.1", "--port", "0", "--rooms-per-hour", "0", "--data", data];
  const program = kind === "baseline" ? BASELINE : "build/sandglass";
  const command = kind === "relay" ? [process.execPath, "bench/relay.mjs"] : [program, ...flags];
  const began = performance.now();
  const child = spawn("taskset", ["-c", "0", ...command], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  const [greeting] = await once(child.stdout, "data");
  return {
    kind,
    port: Number(/:(\d+)\//.exec(greeting)[1]),
    pid: child.pid,
    startMs: performance.now() - began,
    async stop() {
      child.kill();
      await once(child, "exit");
    },
  };
}

/** @returns {Promise<Figures>} */
export async function runLoad(/** @type {Server} */ server, /** @type {Load} */ load) {
  const options = [server.kind, server.port, server.pid, load.rooms, load.seconds, load.batchMs];
  const { stdout } = await promisify(execFile)("taskset", ["-c", "1", "build/load", ...options.map(String)]);
  return JSON.parse(stdout);
}

/** One run against a fresh server. */
export async function measure(/** @type {Kind} */ kind, /** @type {Omit<Load, "seconds">} */ load) {
  const server = await startServer(kind);
  try {
    return await runLoad(server, { ...load, seconds: SECONDS });
  } finally {
    await server.stop();
  }
}

/** Prints a row of a Markdown table, for docs/development/performance.md. */
export function printRow(/** @type {string[]} */ ...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHead(/** @type {string[]} */ ...titles) {
  console.log();
  printRow(...titles);
  printRow(...titles.map(() => "---"));
}

export function median(/** @type {number[]} */ values) {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)];
}

const FAULTS = ["lost", "out_of_order", "errors"];

/**
 * Runs the trials in turn, so that a noisy minute hits all alike. Gives each figure's median, but
 * each fault's total.
 * @param {(() => Promise<Figures>)[]} trials
 * @returns {Promise<Figures[]>}
 */
export async function medians(trials, runCount = RUNS) {
  const results = trials.map(() => []);
  for (let run = 0; run < runCount; run++) {
    for (const [index, trial] of trials.entries()) results[index].push(await trial());
  }
  return results.map((runs) => {
    const entries = Object.keys(runs[0]).map((name) => {
      const values = runs.map((figures) => figures[name]);
      return [name, FAULTS.includes(name) ? values.reduce((sum, value) => sum + value) : median(values)];
    });
    return Object.fromEntries(entries);
  });
}
