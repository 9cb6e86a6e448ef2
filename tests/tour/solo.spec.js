// One person with computers in Activity Junior, and the album.
import { readTable } from "../../scripts/deck.mjs";
import { readTerm, typeLine } from "../browser/support/activity.js";
import { SHORT } from "../browser/support/length.js";
import { expect, test } from "../browser/support/players.js";
import { drawTerm, expectPhase, getsIt, THINKING } from "../browser/support/solo.js";
import { LANGUAGE, LOCALE, NAMES, press } from "./support/cast.js";
import { look } from "./support/look.js";

/** The person is the host, and performs first. */
async function lobby(table, settings, computers) {
  const room = await table.server.createRoom("activity", LANGUAGE);
  const host = await table.bot(room, NAMES[0]);
  await host.command("configure", { settings: { seconds: 600, short_track: true, ...settings } });
  for (let count = 0; count < computers; count++) await host.command("add_computer");
  return [await table.openAs(room, LOCALE), await table.open(`r/${room.code}/tv`, LOCALE)];
}

async function start(table, mode) {
  const pages = await lobby(table, { together: true, modes: [mode] }, 1);
  await press(pages[0], "lobby.start");
  await expectPhase(pages[0], "ready");
  return pages;
}

async function giveUp(page) {
  for (const _ of ["button", "question"]) await press(page, "activity.give_up");
}

test("the ways in", async ({ table }) => {
  const page = await table.open("", LOCALE);
  await page.locator(".play-alone > .button + .button").last().click();
  await look(page, "solo-choices");
  const [host] = await lobby(table, {}, 1);
  await look(host, "solo-lobby", () => host.locator(".lobby-players").scrollIntoViewIfNeeded());
});

test("drawing for the computer, watching it draw, and the album", async ({ table }) => {
  const [page, tv] = await start(table, "draw");
  const term = await readTerm(page);
  await press(page, "activity.begin.draw.screen");
  await look(page, "solo-blank");
  await drawTerm(page, term, LANGUAGE);
  const isGuessed = await getsIt(page);
  await look(page, "solo-drawn");
  await look(tv, "solo-drawn-tv");
  if (!isGuessed) await giveUp(page);
  await press(page, "activity.result.next");
  await expectPhase(page, "perform");
  await typeLine(page, "Boot?!");
  await look(page, "solo-watch");
  await press(page, "room.menu");
  for (const _ of ["button", "question"]) await press(page, "room.end");
  await expect(page.locator(".personal-best")).toBeVisible();
  // On the smallest screen, the card's end is below the row of buttons until it is scrolled to.
  await look(page, "solo-ending", () =>
    page.locator(".ending").evaluate((all) => all.scrollTo(0, all.scrollHeight)),
  );
  await press(page, "album.title");
  await expect(page.locator(".album-missing")).toBeVisible();
  await look(page, "solo-album");
});

test("today's pictures", async ({ table }) => {
  const page = await table.open("", LOCALE);
  await page.locator(".album-today").click();
  await expectPhase(page, "ready");
  await look(page, "sprint-card");
  await press(page, "room.menu");
  for (const _ of ["button", "question"]) await press(page, "room.end");
  await expect(page.locator(".album-place")).toHaveCount(5);
  await look(page, "sprint-ending");
});

test("describing for the computer, and reading its clues", async ({ table }) => {
  test.skip(readTable(`languages/${LANGUAGE}/clues.tsv`).length === 0, "The computer has no clues in it.");
  const [page, tv] = await start(table, "describe");
  await look(page, "solo-card");
  await press(page, "activity.begin.describe.typed");
  await look(page, "solo-describe");
  await typeLine(page, "ein großes Tier");
  await expect(page.locator(".act-thought")).not.toHaveAttribute("data-kind", "waiting");
  await look(tv, "solo-describe-tv");
  const isGuessed = await getsIt(page);
  await look(page, "solo-lost");
  if (!isGuessed) await giveUp(page);
  await press(page, "activity.result.next");
  await expect(page.locator(".act-clues li")).toHaveCount(SHORT ? 1 : 3, THINKING);
  await look(page, "solo-clues");
});
