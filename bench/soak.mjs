// Rooms come and go, and memory and open files must return: node bench/soak.mjs [MINUTES]
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { runLoad, startServer } from "./harness.mjs";

const MINUTES = Number(process.argv[2] ?? 30);
const LOAD = { rooms: 10, seconds: 3, batchMs: 50 };
// The server hands free memory back to the system once a minute.
const TRIM_MS = 61_000;

const server = await startServer("sandglass");

async function openRooms() {
  const metrics = await (await fetch(`http://127.0.0.1:${server.port}/metrics`)).text();
  return Number(/^sandglass_rooms (\d+)/m.exec(metrics)[1]);
}

function report(/** @type {string} */ when) {
  const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
  const megabytes = (/** @type {string} */ name) =>
    (new RegExp(`${name}:\\s+(\\d+)`).exec(status)[1] / 1024).toFixed(1);
  const files = readdirSync(`/proc/${server.pid}/fd`).length;
  console.log(
    `${when}: ${megabytes("VmRSS")} MB resident, ${megabytes("RssAnon")} MB of it heap, ${files} files`,
  );
}

async function rest() {
  while ((await openRooms()) > 0) await sleep(5000);
  await sleep(TRIM_MS);
}

report("Started");
await runLoad(server, LOAD);
await rest();
report(`At rest after the first ${LOAD.rooms} rooms`);

let rooms = 0;
let faults = 0;
for (const end = performance.now() + MINUTES * 60_000; performance.now() < end; rooms += LOAD.rooms) {
  const run = await runLoad(server, LOAD);
  faults += run.lost + run.out_of_order + run.errors;
}
report(`After ${MINUTES} minutes, ${rooms} rooms and ${faults} faults`);
await rest();
report("At rest");
await server.stop();
