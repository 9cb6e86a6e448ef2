// What a person does in Leg los!, on the real page. Points are in the units of the 4000 × 3000 surface.
import { readTexts } from "../../../scripts/web/texts.mjs";
import { expect } from "./players.js";
import { Finger } from "./touch.js";

export { Finger, mouseSwipe } from "./touch.js";

/** A room in play. Each of `devices` lists the names on one bot; the first is the host, and builds first. */
export async function startGame(table, devices, settings = {}, language = "en") {
  const room = await table.server.createRoom("leglos", language);
  const bots = [];
  for (const names of devices) bots.push(await table.bot(bots.length ? { code: room.code } : room, ...names));
  await bots[0].command("configure", { settings: { seconds: 600, first_artist: 0, ...settings } });
  await bots[0].command("start");
  for (const bot of bots) await bot.until(({ game }) => game);
  return { code: room.code, bots };
}

/** Fox builds in a browser, and Panda's bot watches. */
export async function beginBuilding(table, options, settings, devices = [["Fox"], ["Panda"], ["Frog"]]) {
  const { code, bots } = await startGame(table, devices, settings);
  await bots[0].move("begin");
  const artist = await takeOver(table, bots[0], options);
  await expectPhase(artist, "build");
  return { code, artist, watcher: bots[1] };
}

/** Waits until the server has piece `index` there, within 1% of the surface's height. */
export function expectPiece(watcher, index, kind, [x, y], angle = 0) {
  const isThere = (piece) =>
    piece?.kind === kind && Math.hypot(piece.x - x, piece.y - y) <= 30 && Math.abs(piece.angle - angle) <= 2;
  return watcher.until(({ game }) => isThere(game.table[index]));
}

/** A browser takes a bot's place. */
export function takeOver(table, bot, options) {
  return table.openAs({ code: bot.room.code, token: bot.token }, options);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tile = (page, number) => page.locator(`.wood-board [data-number="${number}"] > *`);
export const pieces = (page) => page.locator(".wood-table > :not(.leglos-outcome) [data-kind]:not(p *)");
export const headline = (page) => page.locator(".wood-headline h2");

export function expectPhase(page, phase) {
  return expect(page.locator(".leglos")).toHaveAttribute("data-phase", phase);
}

export async function layStick(page) {
  await (await Finger.on(page)).swipe([1400, 2000], [2600, 2000]);
  await expect(pieces(page)).toHaveCount(1);
}

export async function secretNumber(page) {
  return Number(await page.locator(".leglos-secret .wood-face-number").textContent());
}

/** Holds the cover of a shared device, reads the number, and lets go. */
export async function peek(page) {
  const cover = page.locator(".leglos-peek");
  await expect(cover).toContainText("look away");
  await expect(page.locator(".leglos-secret")).toHaveCount(0);
  const finger = await Finger.on(page);
  await finger.landOn(cover);
  const number = await secretNumber(page);
  await finger.lift();
  await expect(cover).toBeHidden();
  await expect(page.locator(".leglos-secret, .wood-tile-secret")).toHaveCount(0);
  return number;
}

/** Lifts a tile and confirms it. A device with several guessers is told who did. */
export async function guess(page, number, name) {
  await tile(page, number).tap();
  await page.locator(".leglos-guess .button-primary", { hasText: name }).tap();
}

/** The host ends the round from the menu, in the page's language. */
export async function passRound(page) {
  const texts = readTexts(await page.locator("html").getAttribute("lang"));
  const pass = () => page.locator("dialog").last().getByRole("button", { name: texts["room.pass"] });
  await page.getByRole("button", { name: texts["room.menu"], exact: true }).tap();
  await pass().tap();
  await pass().tap();
  await expectPhase(page, "tally");
}

export async function expectScores(page, scores) {
  const read = (lanes) =>
    lanes.map((lane) => [
      lane.querySelector("bdi").textContent,
      Number(lane.querySelector("strong").textContent),
    ]);
  const shown = async () => Object.fromEntries(await page.locator(".leglos-track li").evaluateAll(read));
  await expect.poll(shown).toEqual(scores);
}
