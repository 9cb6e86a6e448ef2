// A request for each route, by its name in server/net/routes.c.
import { readdirSync } from "node:fs";
import { Agent, request } from "node:http";
import { listOfSize, times } from "../../tests/program/support/spoilers.js";

/** @typedef {(code: string) => { path: string, body?: string }} Route */

const CONNECTIONS = 50;
const SMALL_LIST = listOfSize(24_000);
const ZIGZAG = Array.from({ length: 900 }, (_, i) => 500 + ((i * 997) % 2000));
const DRAWING = JSON.stringify({ language: "en", term: "house", lines: [ZIGZAG] });
const script = () => readdirSync("build/web/assets").find((name) => name.endsWith(".js"));

/** @type {Record<string, Route>} */
export const ROUTES = {
  "/": () => ({ path: "/" }),
  "/tv": () => ({ path: "/tv" }),
  "/print": () => ({ path: "/print" }),
  "/timer": () => ({ path: "/timer" }),
  "/r/": (code) => ({ path: `/r/${code}` }),
  "/r/CODE/tv": (code) => ({ path: `/r/${code}/tv` }),
  "/r/CODE/invite": (code) => ({ path: `/r/${code}/invite` }),
  "/r/CODE/qr.svg": (code) => ({ path: `/r/${code}/qr.svg` }),
  "/r/CODE/ws": (code) => ({ path: `/r/${code}/ws` }),
  "/tv/": (code) => ({ path: `/tv/${code}` }),
  "/healthz": () => ({ path: "/healthz" }),
  "/readyz": () => ({ path: "/readyz" }),
  "/metrics": () => ({ path: "/metrics" }),
  "/api/rooms": () => ({ path: "/api/rooms", body: '{"game":"activity"}' }),
  "/api/terms": () => ({ path: "/api/terms", body: SMALL_LIST }),
  "/api/practice": () => ({ path: "/api/practice", body: DRAWING }),
  "/api/deck/": () => ({ path: "/api/deck/en" }),
  "/CODE": (code) => ({ path: `/${code}` }),
  "/assets/": () => ({ path: `/assets/${script()}` }),
};

/** @returns {import("./floods.mjs").Flood} */
export function requests(/** @type {string[]} */ names) {
  return async (server) => {
    const { code } = await server.createRoom();
    const agent = new Agent({ keepAlive: true });
    const wishes = names.map((name) => ROUTES[name](code));
    const ask = (/** @type {ReturnType<Route>} */ { path, body }) =>
      new Promise((resolve, reject) => {
        const options = { host: "127.0.0.1", port: server.port, path, agent, method: body ? "POST" : "GET" };
        request(options, (response) => response.resume().on("close", resolve))
          .on("error", reject)
          .end(body);
      });
    return () => times(CONNECTIONS, (i) => ask(wishes[i % wishes.length]));
  };
}
