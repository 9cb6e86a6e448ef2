// Everyone builds: how it is offered, and a round of a full party.
import { buildHouse, expectPhase, seatBots } from "../browser/support/builds.js";
import { layStick, tile } from "../browser/support/leglos.js";
import { expect, test } from "../browser/support/players.js";
import { LANGUAGE, LOCALE, NAMES, press, seatOf } from "./support/cast.js";
import { look } from "./support/look.js";
import { findBrokenWords, useLongestTiles } from "./support/tiles.js";

const PARTY = Array.from({ length: 19 }, (_, index) => NAMES[index] ?? `Mia ${index}`);

test.beforeEach(useLongestTiles);

/** A guess and a reveal pass in seconds. The function that this gives holds the page's view, until the next reload. */
async function holdable(page) {
  let isHeld = false;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    isHeld = false;
    socket.connectToServer().onMessage((frame) => {
      socket.send(JSON.stringify(JSON.parse(frame).filter(({ type }) => !isHeld || type !== "view")));
    });
  });
  await page.reload();
  return () => {
    isHeld = true;
  };
}

test("a seventh player", async ({ table }) => {
  const { code, bots } = await seatBots(table, "leglos", NAMES, LANGUAGE);
  const host = await seatOf(table, bots[0]);
  await table.join(code, "Mia", LOCALE);
  await look(host, "builds-offer");
  await host.locator(".start-bar .button-primary").click();
  await expect(host.locator(".builds-cover").first()).toBeAttached();
  await look(host, "builds-lobby");
  await press(host, "room.help");
  await look(host, "builds-help");
});

async function fullParty(table) {
  const { code, bots } = await seatBots(table, "everyone_builds", PARTY, LANGUAGE);
  const phone = await table.join(code, "Ben", LOCALE);
  const tv = await table.open(`r/${code}/tv`, LOCALE);
  await bots[0].command("configure", { settings: { seconds: 600, rounds: 1 } });
  await bots[0].command("start");
  await expectPhase(phone, "look");
  return { bots, phone, tv };
}

test("twenty build", async ({ table }) => {
  const { bots, phone, tv } = await fullParty(table);
  await look(phone, "builds-look");
  await bots[0].move("begin");
  await Promise.all(bots.slice(7).map(buildHouse));
  await layStick(phone);
  await look(phone, "builds-build");
  await look(tv, "builds-build-tv");
});

/** Half of the bots get each picture, and the others spread over the board. */
async function guessAll(bots, numbers) {
  const { prompt, artist } = bots[0].game;
  const guessers = bots.filter(({ seat }) => seat !== artist);
  const numberOf = ({ seat }) => (seat % 2 ? 1 + (seat % 7) : numbers.get(artist));
  await Promise.all(guessers.map((bot) => bot.move("guess", { prompt, number: numberOf(bot) })));
}

test("twenty guess", async ({ table }) => {
  const { bots, phone, tv } = await fullParty(table);
  const [host] = bots;
  const [holdPhone, holdTv] = [await holdable(phone), await holdable(tv)];
  await host.move("begin");
  await Promise.all(bots.map(buildHouse));
  const numbers = new Map(bots.map(({ seat, game }) => [seat, game.secret.number]));
  await layStick(phone);
  await press(phone, "everyone_builds.build.done");
  await host.until(({ game }) => game.phase === "guess");
  // The phone's own picture has no known number, and nobody gets it.
  numbers.set(PARTY.length, 1);
  await expectPhase(phone, "guess");
  holdPhone();
  await host.command("kick", { seat: PARTY.length, stay: true });
  await guessAll(bots, numbers);
  await expectPhase(tv, "reveal");
  holdTv();
  for (await host.move("next"); host.game.phase === "guess"; await host.move("next")) {
    await guessAll(bots, numbers);
    await host.until(({ game }) => game.phase === "reveal");
  }
  await expect(tv.locator(".builds-wrong").first()).toBeVisible();
  await look(tv, "builds-reveal");
  await tile(phone, 1).click();
  await look(phone, "builds-guess");
  expect(await phone.evaluate(findBrokenWords)).toEqual([]);
  await tv.reload();
  await expectPhase(tv, "tally");
  await look(tv, "builds-tally");
  await host.move("next");
  await expect(tv.locator(".builds-standings")).toBeVisible();
  await look(tv, "builds-ending");
});
