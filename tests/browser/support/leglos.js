// What a person does in Leg los!, on the real page. Points are in the units of the 4000 × 3000 surface.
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

/** A browser takes a bot's place. */
export function takeOver(table, bot, options) {
  return table.openAs({ code: bot.room.code, token: bot.token }, options);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tile = (page, number) => page.locator(`.leglos-board [data-number="${number}"] > *`);
export const pieces = (page) => page.locator(".leglos-table > :not(.leglos-outcome) [data-kind]:not(p *)");
export const headline = (page) => page.locator(".leglos-headline h2");

export function expectPhase(page, phase) {
  return expect(page.locator(".leglos")).toHaveAttribute("data-phase", phase);
}

export async function layStick(page) {
  await (await Finger.on(page)).swipe([1400, 2000], [2600, 2000]);
  await expect(pieces(page)).toHaveCount(1);
}

export async function secretNumber(page) {
  return Number(await page.locator(".leglos-secret .leglos-face-number").textContent());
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
  await expect(page.locator(".leglos-secret, .leglos-tile-secret")).toHaveCount(0);
  return number;
}

/** Lifts a tile and confirms it. A device with several guessers is told who did. */
export async function guess(page, number, name) {
  await tile(page, number).tap();
  await page.locator(".leglos-guess .button-primary", { hasText: name }).tap();
}

/** Skips what is left of the pile, which ends the round without waiting for the sand. */
export async function skipToTally(page) {
  // Each picture has a row of guessers of its own. Working inside the page saves a round trip for each.
  await page.waitForFunction(
    () => {
      const picture = document.querySelector(".leglos-guessers");
      if (picture && picture !== window.skippedPicture) document.querySelector(".leglos-skip").click();
      window.skippedPicture = picture;
      return !picture;
    },
    null,
    { polling: 5, timeout: 0 },
  );
  await expectPhase(page, "tally");
}

/** The host ends the round from the menu, in English or German. */
export async function passRound(page) {
  const pass = () =>
    page
      .locator("dialog")
      .last()
      .getByRole("button", { name: /Skip this turn|überspringen/ });
  await page.getByRole("button", { name: /^Men[uü]$/ }).tap();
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
