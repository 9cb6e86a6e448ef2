// Both games to their end with no network, one from each edition: with a TV, and a reload in mid-turn.
import { expect } from "@playwright/test";
import { expectInk, press, readTerm } from "./support/activity.js";
import { expectPhase, Finger, layStick, passRound, peek, pieces, tile } from "./support/leglos.js";
import {
  expectResumed,
  gameBox,
  openFile,
  openSiteOffline,
  openTv,
  startOnThisDevice,
  storedRows,
  test,
} from "./support/pocket.js";
import { button, dialog } from "./support/room.js";

const PUPILS = Array.from({ length: 28 }, (_, index) => `Pupil ${index + 1}`);

test("Leg los! from the file", async ({ table }) => {
  const page = await openFile(table, { screen: "tablet" });
  await startOnThisDevice(page, "Leg los!");
  const tv = await openTv(page);
  await button(page, "Turn the timer").tap();
  const number = await peek(page);
  await layStick(page);
  await expect(pieces(tv)).toHaveCount(1);

  await page.reload();
  await expectResumed(page);
  await expect(pieces(page)).toHaveCount(1);
  await page
    .getByRole("button", { name: /is right/ })
    .first()
    .tap();
  await expect(tile(tv, number)).toContainText("guessed by");
  await expect(tv.locator(".leglos-secret, .wood-tile-secret, .hold")).toHaveCount(0);

  for (const onward of ["Next round", "Next round", "Who won?"]) {
    await passRound(page);
    await expectPhase(tv, "tally");
    await button(page, onward).tap();
  }
  for (const window of [page, tv]) {
    await expect(window.getByRole("heading", { name: /share the win/ })).toBeVisible();
    await expect(window.locator(".leglos-track strong")).toHaveText(["1", "1", "0"]);
  }
  await expect(page.locator(".award .wood-piece")).toHaveCount(1);
});

test("Activity Junior from the site, for a class with its own list", async ({ table, host }) => {
  const page = await openSiteOffline(table, host, { screen: "tablet" });
  await button(gameBox(page, "Activity Junior"), "More choices").click();
  const tv = await openTv(page);
  await button(page, "A whole class").click();
  await page.getByLabel("Paste the class's names").fill(PUPILS.join("\n"));
  await button(page, "Seat 28 players").click();
  await expect(tv.locator(".seat-chip")).toHaveCount(28);
  await button(page, "Bring a list").click();
  await dialog(page).getByLabel("Type or paste your terms").fill("term,mode,points\nKäsebrot,draw,6");
  await button(page, "Use these").click();
  await button(dialog(page), "Use 1 term").click();
  await button(dialog(page), "Only these").click();
  await page.getByRole("radio", { name: "At the finish" }).click();
  await page.getByRole("radio", { name: "24 spaces" }).click();
  for (const mode of ["Describe", "Act"]) await button(page, mode).click();
  await button(page, "Start").click();

  await expect(page.locator(".act")).toHaveAttribute("data-phase", "ready");
  expect(await readTerm(page)).toBe("Käsebrot");
  await press(page, "Start drawing");
  await (await Finger.on(page)).swipe([1000, 1500], [3000, 1500]);
  const line = { left: 0.25, right: 0.75 };
  await expectInk(tv, line);
  await expect
    .poll(async () => JSON.stringify(await storedRows(page, "parts")))
    .toMatch(/(299\d|300\d),1[45]\d\d/);

  await page.reload();
  await expectResumed(page);
  for (const window of [page, tv]) await expectInk(window, line);
  await expect(tv.getByText("Käsebrot")).toHaveCount(0);

  for (let turn = 1; turn <= 5; turn++) {
    if (turn > 1) await press(page, "I'll use paper");
    await press(page, "Team Red got it");
    await expect(tv.locator(".act-term")).toHaveText("Käsebrot");
    await press(page, turn < 5 ? "Next turn" : "Finish the game");
  }
  for (const window of [page, tv]) {
    await expect(window.getByRole("heading", { name: "Team Red wins!" })).toBeVisible();
  }
  await page.getByRole("button", { name: /^Gallery/ }).click();
  const saving = page.waitForEvent("download");
  await button(dialog(page), "Save all as one sheet").click();
  expect((await saving).suggestedFilename()).toMatch(/\.png$/);
});
