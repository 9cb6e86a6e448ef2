// What `make cluster` runs: node scripts/cluster/try-out.mjs [PORT]
import { setTimeout as sleep } from "node:timers/promises";
import { Cluster } from "./cluster.mjs";

const RESTART_AFTER_S = 10;

let isStopping = false;

async function keepRunning(/** @type {string} */ name, /** @type {import("./daemon.mjs").Daemon} */ daemon) {
  for (;;) {
    console.log(`${name} is process ${daemon.process.pid}.`);
    await daemon.ended;
    if (isStopping) return;
    console.log(`${name} has ended, and comes back in ${RESTART_AFTER_S} seconds.`);
    await sleep(RESTART_AFTER_S * 1000);
    await daemon.start().catch((error) => console.error(error.message));
  }
}

/** @type {Cluster | undefined} */
let cluster;
process.on("SIGINT", async () => {
  isStopping = true;
  await cluster?.stop();
  process.exit();
});

try {
  cluster = await Cluster.start({ port: Number(process.argv[2] ?? 8080) });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
console.log(`Sandglass is serving on ${cluster.directUrl} through HAProxy, for this computer only.`);
console.log(`HAProxy shows which servers are up on ${cluster.statsUrl}`);
console.log(
  "Start a game, and kill one of these to watch it go on. Ctrl+C stops all, and deletes the rooms.\n",
);
keepRunning("PostgreSQL", cluster.postgres);
for (const server of cluster.servers) keepRunning(`The server on port ${server.port}`, server);
