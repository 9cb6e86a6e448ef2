// Holds the benchmark's inputs against the server's own tables, so that none can be forgotten.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { FLOODS } from "./floods.mjs";
import { SCENES } from "./messages.mjs";
import { ROUTES } from "./routes.mjs";

/** The first group of each match in the file. A pattern that finds nothing has gone stale. */
function namesIn(/** @type {string} */ file, /** @type {RegExp} */ pattern) {
  const names = [...readFileSync(`server/${file}`, "utf8").matchAll(pattern)].map((match) => match[1]);
  if (names.length === 0) throw new Error(`${pattern} finds nothing in server/${file}`);
  return names;
}

const TABLE_ROW = /^ {4}\{"(\w+)",/gm;

/** The routes, messages and moves that the server has and the benchmark lacks. */
export function forgotten() {
  const routes = [
    ...namesIn("net/routes.c", /\{"([^"]*)", METHOD_/g).map((path) => `/${path}`),
    ...namesIn("net/routes.c", /text_equal\(tail, "([^"]+)"/g).map((tail) => `/r/CODE${tail}`),
  ];
  const types = [
    ...namesIn("hub/input/messages.c", /text_equal\(type, "(\w+)"/g),
    ...namesIn("hub/input/queries.c", TABLE_ROW),
    ...namesIn("room/command.c", TABLE_ROW),
  ];
  const sent = Object.assign({}, FLOODS, ...Object.values(SCENES).map(({ messages }) => messages));
  const games = readdirSync("server/games").filter((name) => existsSync(`server/games/${name}/moves.c`));
  const lackedMoves = (/** @type {string} */ game) =>
    namesIn(`games/${game}/moves.c`, TABLE_ROW).filter((move) => !SCENES[game]?.messages[move]);
  return [
    ...routes.filter((route) => !ROUTES[route]),
    ...types.filter((type) => !sent[type]),
    ...games.flatMap(lackedMoves),
  ];
}
