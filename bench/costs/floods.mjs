// What is costly by its size or its shape, or is no whole request or message at all.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { connect as connectSecurely } from "node:tls";
import { Device } from "../../tests/program/support/device.js";
import { Group } from "../../tests/program/support/group.js";
import * as spoilers from "../../tests/program/support/spoilers.js";
import { requestText } from "../../tests/program/support/wire.js";

/** @typedef {(server: import("./messages.mjs").Server) => Promise<() => Promise<unknown>>} Flood Sets up, and gives one round. */

const { times } = spoilers;

/** Among the slowest that bench/words_bench.c knows: 10,000 long pairs of words. */
const SLOWEST_LIST = Buffer.from(
  Array.from({ length: 10_000 }, (_, i) => `t${i}${"äxxxxxxxx".repeat(4)} = ${"äxxxxxxxx".repeat(5)}`).join(
    "\n",
  ),
);

/** @returns {Flood} The host sends the text again and again. */
function fromHost(/** @type {(id: number) => string} */ textOf) {
  return async (server) => {
    const { host } = await Group.seat(server, "activity");
    return async () => {
      await new Promise((resolve) => host.socket.send(textOf(++host.lastId), resolve));
      await sleep(2);
    };
  };
}

/** @returns {Flood} Opens connections that send this and read nothing, and after a second opens new ones. */
function abandoned(/** @type {number} */ count, /** @type {string} */ text) {
  return async (server) => async () => {
    const wires = await spoilers.deafWires(server, count, text);
    await sleep(1000);
    for (const { socket } of wires) socket.destroy();
  };
}

/** @type {Record<string, Flood>} */
export const FLOODS = {
  nothing: async () => () => sleep(100),
  hello: async (server) => {
    const { code, tokens } = await Group.seat(server, "activity", { players: 36 });
    return () => times(36, async (i) => (await Device.join(server, code, tokens[i])).close());
  },
  close: async (server) => () =>
    times(10, async () => {
      const { code, token } = await server.createRoom();
      (await Device.join(server, code, token)).send({ type: "close", id: 1 });
    }),
  "control frames": async (server) => {
    const { devices } = await Group.seat(server, "activity");
    return () => times(devices.length, (i) => spoilers.sendControlFrames(devices[i]));
  },
  "unfinished headers": abandoned(2000, spoilers.UNFINISHED_HEADERS),
  "unfinished posts": abandoned(
    300,
    requestText("POST /api/terms", { "Content-Length": 1e6 }).padEnd(999_000),
  ),
  "unread decks": abandoned(2000, requestText("GET /api/deck/en")),
  "unread lists": abandoned(50, requestText("POST /api/terms", {}, spoilers.listOfSize(100_000))),
  "TLS handshakes": async (server) => {
    const options = { host: "127.0.0.1", port: server.securePort, rejectUnauthorized: false };
    return () =>
      times(20, async () => {
        const socket = connectSecurely(options);
        await once(socket, "secureConnect");
        socket.destroy();
      });
  },
  "pings full of objects": fromHost(() => spoilers.PING_OF_OBJECTS),
  "the slowest lists of 1 MB": fromHost((id) =>
    JSON.stringify({ type: "set_terms", id, data: SLOWEST_LIST.toString("base64") }),
  ),
  "the same lists, posted": async (server) => () =>
    times(4, async () => (await server.post("api/terms", SLOWEST_LIST)).arrayBuffer()),
  "an unread picture of 1 MB, 30 devices": async (server) => {
    const { group } = await spoilers.largePicture(server);
    await group.host.command("options", { locked: false });
    const devices = await times(30, () => Device.join(server, group.code));
    for (const { socket } of devices) socket.pause();
    return () => {
      for (const device of devices) device.send({ type: "get_picture", index: 0 });
      return sleep(50);
    };
  },
  "pages of stored rooms": async (server) => {
    const codes = await spoilers.storedRooms(server, 10_000);
    let next = 0;
    return () =>
      times(20, async () => (await server.fetch(`r/${codes[next++ % codes.length]}`)).arrayBuffer());
  },
};
