// Activity Junior with computer players, and what a person who plays alone keeps.
import { sql } from "../program/support/database.js";
import { giveUp, performing, press } from "./support/activity.js";
import { CHILDS_PHONE, expect, test } from "./support/players.js";
import { expectResumed } from "./support/pocket.js";
import { button, codeOf, dialog, fromMenu } from "./support/room.js";
import { playSoloGame, THINKING, tap } from "./support/solo.js";
import { Finger } from "./support/touch.js";

test("one person plays a whole game with a computer, across a restart", async ({ table, server }) => {
  const page = await table.open("", { screen: CHILDS_PHONE });
  await playSoloGame(page, async () => {
    await server.kill("SIGTERM");
    const snapshot = sql(server.data, `SELECT body FROM snapshots WHERE code = '${codeOf(page)}'`);
    await server.run();
    await expectResumed(page);
    return snapshot;
  });
});

test("a race against computers is behind the button, and the other game is ready to start", async ({
  table,
}) => {
  const page = await table.open("");
  await button(page.getByRole("region", { name: "Activity Junior" }), "More ways to play alone").tap();
  await page.getByRole("button", { name: /^Race a computer team/ }).tap();
  await expect(page.locator(".act-hopper")).toHaveCount(2);
  for (const [game, seats] of [
    ["Leg los!", 3],
    ["Activity Junior", 2],
  ]) {
    await fromMenu(page, "End the game");
    await button(dialog(page), "End the game").tap();
    await tap(page, `Play ${game}`);
    await expect(page.locator(".seat-chip")).toHaveCount(seats);
    await tap(page, "Start");
    await expect(page.locator(".room")).toHaveAttribute("data-phase", "playing");
  }
});

test("a person who can't guess the computer's clues gives up, and hears them and the term", async ({
  table,
  server,
}) => {
  const room = await server.createRoom("activity");
  const host = await table.bot(room);
  await host.command("configure", { settings: { together: true, modes: ["describe"] } });
  await host.command("add_computer");
  await host.command("sit", { name: "Fox" });
  const page = await table.openAs(room);
  await page.evaluate(() => {
    window.spoken = [];
    // As on iOS, nothing is heard until one call has come within a tap.
    let isUnlocked = false;
    speechSynthesis.speak = ({ text }) => {
      isUnlocked ||= window.event?.type === "click";
      if (isUnlocked && text) window.spoken.push(text);
    };
  });
  await tap(page, "Start");
  const clue = await page.locator(".act-clues li").textContent(THINKING);
  await giveUp(page);
  await tap(page, "Read it to me");
  const spoken = await page.evaluate(() => window.spoken);
  expect([spoken[0], spoken.at(-1)]).toEqual([clue, await page.locator(".act-term").textContent()]);
});

test("one tap fills a team with computers", async ({ table, server }) => {
  const room = await server.createRoom("activity");
  await table.bot(room, "Fox");
  const page = await table.openAs(room);
  await tap(page, "Fill with computers");
  await expect(page.locator('[data-team="1"] .robot')).toHaveCount(2);
  await expect(page.getByText("Computers can't mime")).toBeVisible();
  await tap(page, "Fill with a computer");
  await expect(page.locator('[data-team="0"] .seat-chip')).toHaveText([/Fox/, /Robo 3/]);
  await expect(button(page, "Start")).toBeEnabled();
});

test("an album that can't be stored says so, and lasts while the page is open", async ({ table }) => {
  const { page } = await performing(table, "draw");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await (await Finger.on(page)).swipe([1000, 1500], [3000, 1500]);
  await press(page, "Guessed!");
  await press(page, "Next turn");
  await tap(page, "Menu");
  await page.getByRole("link", { name: "Start page" }).tap();
  await tap(page, "My album (1)");
  await expect(button(dialog(page), "snowman")).toBeVisible();
  await expect(page.getByText("This browser won't save your album")).toBeVisible();
});
