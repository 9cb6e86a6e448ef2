// A device's first game teaches itself.
import { FOUR_DEVICES, openRoom, playOnly, startTurn } from "./support/activity.js";
import { expectPhase, startGame } from "./support/leglos.js";
import { expect, expectAccessible, expectFits, sitDown, test } from "./support/players.js";
import { button, dialog, takeOver } from "./support/room.js";

const BEGINNER = { beginner: true, screen: "small" };
const STICK = { kind: "long_stick", x: 2000, y: 1500, angle: 30 };

const guide = (page) => page.locator(".guide");
const tip = (page) => page.locator(".tip");
const spoken = (page) => page.evaluate(() => window.spoken);

/** From the next load on, the page notes what it says aloud. */
function listenTo(page) {
  return page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => text && window.spoken.push(text);
  });
}

test("a guest gets the guide after sitting down, once and silently, and neither host nor TV does", async ({
  table,
  server,
}) => {
  const room = await server.createRoom("activity");
  const host = await table.openAs(room, BEGINNER);
  await sitDown(host, "Fox");
  const tv = await table.open(`r/${room.code}/tv`, { beginner: true, screen: "tv" });
  const guest = await table.device(BEGINNER);
  await listenTo(guest);
  await guest.goto(`r/${room.code}`);
  await sitDown(guest, "Owl");
  await expect(guide(guest).getByRole("button")).toHaveCount(4);
  await expect(button(guest, "Got it")).toBeInViewport({ ratio: 1 });
  await expectFits(guest);
  await expectAccessible(guest);
  expect(await spoken(guest)).toEqual([]);
  await guide(guest).getByRole("button").nth(1).tap();
  await expect.poll(() => spoken(guest)).toEqual(["One of you reads a secret term."]);

  await button(guest, "Got it").tap();
  await guest.reload();
  await expect(tv.locator(".show .guide-scene")).toBeVisible();
  await button(guest, "How to play").tap();
  await expect(dialog(guest).getByRole("switch")).toBeChecked();
  await expect(guide(guest)).toHaveCount(1);
  for (const page of [host, tv]) await expect(dialog(page)).toHaveCount(0);
});

test("the guide makes way for the timer, and a tip comes at its moment and moves nothing", async ({
  table,
}) => {
  const { bots } = await startGame(table, [["Fox"], ["Owl"], ["Bear"]]);
  const page = await takeOver(table, bots[1], BEGINNER);
  await expect(guide(page)).toBeVisible();
  await bots[0].move("begin");
  await expectPhase(page, "build");
  await expect(dialog(page)).toHaveCount(0);
  const places = () =>
    page
      .locator(".top-bar > button, .wood-board")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const before = await places();
  await expect(tip(page)).toHaveCount(0);
  await bots[0].move("lay", STICK);
  await expect(tip(page)).toContainText("just one guess");
  expect(await places()).toEqual(before);
  await expectFits(page);
  await expectAccessible(page);

  await page.waitForFunction(() => localStorage.getItem("sandglass:taught")?.includes("one_guess"));
  await page.reload();
  await page.waitForLoadState("networkidle");
  await expect(tip(page)).toHaveCount(0);
});

test("among several devices only the one on turn speaks by itself", async ({ table }) => {
  const room = await openRoom(table, FOUR_DEVICES);
  await playOnly(room.host, "snowman", "draw", 4);
  const { performer, mate } = await startTurn(room);
  await performer.move("begin", { medium: "screen" });
  const pages = [];
  for (const bot of [performer, mate]) {
    const page = await takeOver(table, bot, BEGINNER);
    await listenTo(page);
    await page.reload();
    await expect(tip(page)).toBeVisible();
    pages.push(page);
  }
  await expect.poll(() => spoken(pages[0])).not.toEqual([]);
  expect(await spoken(pages[1])).toEqual([]);
});

test("a child alone hears the guide, and tries the felt before the timer runs", async ({ table }) => {
  const page = await table.device(BEGINNER);
  await listenTo(page);
  await page.goto(".");
  await button(page, "Play against the computer").tap();
  await expect.poll(() => spoken(page)).toContain("The artist gets a secret picture.");
  await button(dialog(page), "Try it out").tap();
  await dialog(page).locator(".wood-surface").tap();
  await expect(dialog(page).locator(".wood-surface [data-kind]")).toHaveCount(1);
  await expectPhase(page, "look");
});
