// The server's benchmarks: node bench/server.mjs [ink|messages|capacity|growth|stored]...
import { dataFolder, measure, medians, SECONDS, startServer } from "./harness.mjs";

const CLIENT_BATCH_MS = 50;

/** @typedef {import("./harness.mjs").Figures} Figures */

function report(/** @type {string} */ what, /** @type {string} */ figure) {
  console.log(`${what.padEnd(44)} ${figure}`);
}

function delivery(/** @type {Figures} */ run) {
  const faults = `${run.lost} lost, ${run.out_of_order} out of order, ${run.errors} errors`;
  return `median ${run.median_ms} ms, 99% ${run.p99_ms} ms; ${faults}`;
}

function compare(/** @type {number} */ ours, /** @type {number} */ baseline) {
  return `${ours.toFixed(2)} µs, baseline ${baseline.toFixed(2)} µs, ratio ${(ours / baseline).toFixed(2)}`;
}

async function ink() {
  const [ours, baseline] = await medians([
    () => measure("sandglass", { rooms: 100, batchMs: CLIENT_BATCH_MS }),
    () => measure("relay", { rooms: 100, batchMs: 0 }),
  ]);
  report(
    "CPU per delivered point, 100 rooms",
    compare(ours.cpu_us / ours.points, baseline.cpu_us / baseline.points),
  );
  report("Pen to reader", delivery(ours));
  report("Pen to reader, baseline", delivery(baseline));
}

async function messages() {
  const load = { rooms: 100, batchMs: CLIENT_BATCH_MS };
  const [ours, baseline] = await medians([() => measure("sandglass", load), () => measure("relay", load)]);
  report(
    "CPU per delivered message, same messages",
    compare(ours.cpu_us / ours.messages, baseline.cpu_us / baseline.messages),
  );
}

async function capacity() {
  for (const rooms of (process.env.ROOMS ?? "500").split(",").map(Number)) {
    const [run] = await medians([() => measure("sandglass", { rooms, batchMs: CLIENT_BATCH_MS })]);
    const use = `${Math.round(run.cpu_us / SECONDS / 1e4)}% CPU, ${(run.resident_kb / 1024).toFixed(1)} MB`;
    report(`${rooms} rooms of 8, all drawing`, `${delivery(run)}; ${use}`);
  }
}

async function growth() {
  const sizes = [1, 100, 500, 1000];
  const runs = await medians(sizes.map((rooms) => () => measure("sandglass", { rooms, batchMs: "none" })));
  for (const [index, rooms] of sizes.entries()) {
    const run = runs[index];
    const addedKb = (run.resident_kb - runs[0].resident_kb) / Math.max(rooms - 1, 1);
    const each = `${addedKb.toFixed(0)} KB and ${(run.cpu_us / SECONDS / rooms).toFixed(0)} µs of CPU a second`;
    report(
      `${rooms} rooms of 8, seated and guessing`,
      `${(run.resident_kb / 1024).toFixed(1)} MB; a room: ${each}`,
    );
  }
}

/** Returns the code of one of them. */
async function createRooms(/** @type {string} */ data, /** @type {number} */ count) {
  const server = await startServer("sandglass", data);
  let left = count;
  let code = "";
  const worker = async () => {
    while (left-- > 0) {
      const options = { method: "POST", body: '{"game":"activity"}' };
      ({ code } = await (await fetch(`http://127.0.0.1:${server.port}/api/rooms`, options)).json());
    }
  };
  await Promise.all(Array.from({ length: 64 }, worker));
  await server.stop();
  return code;
}

async function startAndOpen(/** @type {string} */ data, /** @type {string} */ code) {
  const server = await startServer("sandglass", data);
  const began = performance.now();
  const page = await fetch(`http://127.0.0.1:${server.port}/r/${code}`);
  const openMs = performance.now() - began;
  await server.stop();
  if (!page.ok) throw new Error(`a stored room answered ${page.status}`);
  return { startMs: server.startMs, openMs };
}

async function stored() {
  const data = dataFolder();
  let code = "";
  // A server keeps each new room in memory for a minute, and holds at most 10,000.
  for (let count = 5000; count <= 100_000; count += 5000) {
    code = await createRooms(data, 5000);
    if (count === 10_000 || count === 100_000) {
      const [run] = await medians([() => startAndOpen(data, code)]);
      report(
        `${count} stored rooms`,
        `starts in ${run.startMs.toFixed(0)} ms, opens one in ${run.openMs.toFixed(1)} ms`,
      );
    }
  }
}

const PARTS = { ink, messages, capacity, growth, stored };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  await PARTS[name]();
}
