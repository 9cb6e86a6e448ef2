// What one address can take of the server: node bench/costs.mjs [--each] [PART OF A NAME]
// Routes, and each scene's messages, are sent mixed. With --each, every one gets a run of its own.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs, promisify } from "node:util";
import { eventually, Program, RELEASE_PROGRAM } from "../tests/program/support/program.js";
import { forgotten } from "./costs/coverage.mjs";
import { FLOODS } from "./costs/floods.mjs";
import { messages, SCENES } from "./costs/messages.mjs";
import { ROUTES, requests } from "./costs/routes.mjs";
import { printHead, printRow } from "./harness.mjs";

/** @typedef {import("./costs/floods.mjs").Flood} Flood */

/** A full room needs this long to use up all its bursts. */
const WARM_UP_MS = 1000 * Number(process.env.WARM_UP_SECONDS ?? 12);
const MEASURE_MS = 1000 * Number(process.env.RUN_SECONDS ?? 2);

/** @returns {[string, Flood][]} */
function floods(/** @type {boolean} */ each) {
  const split = (
    /** @type {string} */ title,
    /** @type {object} */ table,
    /** @type {(names: string[]) => Flood} */ flood,
  ) =>
    each
      ? Object.keys(table).map((name) => [`${title}: ${name}`, flood([name])])
      : [[`${title}: all mixed`, flood(Object.keys(table))]];
  return [
    ...Object.entries(FLOODS),
    ...split("routes", ROUTES, requests),
    ...Object.entries(SCENES).flatMap(([name, scene]) =>
      split(name, scene.messages, (types) => messages(name, types)),
    ),
  ];
}

async function measure(/** @type {Flood} */ flood) {
  const server = await new Program({ program: RELEASE_PROGRAM, flags: ["--https-port", "0"] }).start();
  await eventually(() => server.securePort);
  const idleMegabytes = server.peakMegabytes;
  const round = await flood(server);
  const args = ["bench/costs/bystander.mjs", server.port, server.process.pid, WARM_UP_MS, MEASURE_MS];
  const watching = promisify(execFile)(process.execPath, args.map(String));
  await once(watching.child.stdout, "data");
  (async () => {
    while (!server.crashed) await round().catch(() => sleep(10));
  })();
  const figures = JSON.parse((await watching).stdout.split("\n")[1]);
  const megabytes = server.peakMegabytes - idleMegabytes;
  await server.crash();
  return { ...figures, megabytes };
}

if (forgotten().length > 0) throw new Error(`bench/costs/ lacks ${forgotten().join(", ")}`);
const { values, positionals } = parseArgs({ options: { each: { type: "boolean" } }, allowPositionals: true });
const ms = (/** @type {number} */ time) => `${time.toFixed(0)} ms`;
printHead(
  "flood",
  "share of the loop",
  "longest hold",
  "a bystander waits",
  "a player waits",
  "memory grows",
);
for (const [name, flood] of floods(values.each).filter(([name]) => name.includes(positionals[0] ?? ""))) {
  const { share, bystander, player, megabytes } = await measure(flood);
  const waits = [bystander.heldMs, bystander.waitedMs, player.waitedMs].map(ms);
  printRow(name, `${(100 * share).toFixed(0)}%`, ...waits, `${megabytes.toFixed(0)} MB`);
}
process.exit(0);
