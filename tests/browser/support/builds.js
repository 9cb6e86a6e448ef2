// Bots that play Everyone builds, around the pages that a test looks at.
import { expect } from "./players.js";

const HOUSE = [
  [2000, 2600, 0],
  [1400, 2000, 90],
  [2600, 2000, 90],
  [2000, 1400, 0],
].map(([x, y, angle]) => ({ kind: "long_stick", x, y, angle }));
const ROOF = [
  { kind: "short_stick", x: 1750, y: 1150, angle: 135 },
  { kind: "short_stick", x: 2250, y: 1150, angle: 45 },
  { kind: "large_disk", x: 3100, y: 700, angle: 0 },
];

/** A lobby with a bot for each name. The first is the host. */
export async function seatBots(table, game, names, language = "en") {
  const room = await table.server.createRoom(game, language);
  const bots = [await table.bot(room, names[0])];
  for (const name of names.slice(1)) bots.push(await table.bot({ code: room.code }, name));
  return { code: room.code, bots };
}

export async function buildHouse(bot) {
  await bot.until(({ game }) => game?.phase === "build");
  for (const piece of [...HOUSE, ...ROOF.slice(0, bot.seat % 4)]) await bot.move("lay", piece);
  await bot.move("done");
}

export function expectPhase(page, phase) {
  return expect(page.locator(".builds")).toHaveAttribute("data-phase", phase);
}
