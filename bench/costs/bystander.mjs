// bystander.mjs PORT PID WARM_UP_MS MS: asks for /healthz from another address, plays from the flood's
// own, and prints what both had to bear. The warm-up, in which the flood uses up its burst, counts for
// all but the share.
import { Agent, get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Group } from "../../tests/program/support/group.js";
import { loopMs } from "../../tests/program/support/program.js";

const [port, pid, warmUpMs, durationMs] = process.argv.slice(2).map(Number);

const agent = new Agent({ keepAlive: true, localAddress: "127.0.0.2" });
const askHealth = () =>
  new Promise((resolve, reject) => {
    const request = { host: "127.0.0.1", port, path: "/healthz", agent };
    get(request, (response) => response.resume().on("end", resolve)).on("error", reject);
  });

const wish = { method: "POST", body: '{"game":"leglos"}' };
const createRoom = async () => (await fetch(`http://127.0.0.1:${port}/api/rooms`, wish)).json();
const { host } = await Group.seat({ port, createRoom }, "leglos", { players: 1 });
const play = () => host.command("rename", { seat: host.seat, name: `Name ${host.lastId}` });

/** The longest that `ask` took, and the most that the loop worked meanwhile. */
async function longest(/** @type {() => Promise<unknown>} */ ask, /** @type {number} */ everyMs) {
  const worst = { waitedMs: 0, heldMs: 0 };
  for (
    const until = performance.now() + warmUpMs + durationMs;
    performance.now() < until;
    await sleep(everyMs)
  ) {
    const [began, worked] = [performance.now(), loopMs(pid)];
    await ask();
    worst.waitedMs = Math.max(worst.waitedMs, performance.now() - began);
    worst.heldMs = Math.max(worst.heldMs, loopMs(pid) - worked);
  }
  return worst;
}

async function shareOfLoop() {
  await sleep(warmUpMs);
  const [began, worked] = [performance.now(), loopMs(pid)];
  await sleep(durationMs);
  return (loopMs(pid) - worked) / (performance.now() - began);
}

await askHealth();
console.log("watching");
const [bystander, player, share] = await Promise.all([
  longest(askHealth, 20),
  longest(play, 200),
  shareOfLoop(),
]);
console.log(JSON.stringify({ bystander, player, share }));
process.exit(0);
