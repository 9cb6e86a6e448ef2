// What one person does in Activity Junior with a computer as teammate, by touch.
import { expect } from "@playwright/test";
import { readTable, readThings } from "../../../scripts/deck.mjs";
import { readSketches, SIZE } from "../../../scripts/sketches/strokes.mjs";
import { giveUp, inkOn, readTerm, typeLine } from "./activity.js";
import { button, confirm, dialog, fromMenu } from "./room.js";
import { Finger } from "./touch.js";

/** Computer players take human time. */
export const THINKING = { timeout: 45_000 };
const SKETCHES = readSketches();
const LONGEST_PAUSE_MS = 6000;
const DRAWN_SIZE = 2400;
const SHORT_FINISH = 25;

export const bubble = (page) => page.locator(".act-bubble");
export const expectPhase = (page, phase) =>
  expect(page.locator(".act")).toHaveAttribute("data-phase", phase, THINKING);

export async function tap(page, name) {
  await expect(page.locator(".tap-shield, [inert], fieldset:disabled")).toHaveCount(0);
  await button(page, name).tap();
}

/** Draws the computer's own sketch of the term, and stops once that is guessed. */
export async function drawTerm(page, term, language = "en") {
  const thing = readThings(language).find((known) => known.term === term).drawing;
  const place = ([x, y]) => [800 + (x * DRAWN_SIZE) / SIZE, 300 + (y * DRAWN_SIZE) / SIZE];
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  const finger = await Finger.on(page);
  for (const [first, ...rest] of SKETCHES.get(thing)) {
    if ((await page.locator(".act-paper-live").count()) === 0) return;
    await finger.land(place(first));
    for (const point of rest) await finger.slideTo(place(point), 1);
    await finger.lift();
  }
}

/** False once the computer stays lost. It may have said so of a picture that has grown since. */
export async function getsIt(page) {
  for (;;) {
    const outcome = page.locator('.act-thought:is([data-kind="right"], [data-kind="lost"])');
    if ((await outcome.getAttribute("data-kind", THINKING)) === "right") return true;
    const lost = page.locator('.act-thought[data-kind="lost"]');
    const staysLost = await lost.waitFor({ state: "detached", timeout: LONGEST_PAUSE_MS }).catch(() => true);
    if (staysLost) return false;
  }
}

/** Returns the term if the computer finds it. If it says that it is lost, the turn is given up. */
async function perform(page) {
  await expectPhase(page, "ready");
  const term = await readTerm(page);
  const draws = (await page.locator(".act-card").getAttribute("data-mode")) === "draw";
  await expect(button(page, "I'll use paper")).toHaveCount(0);
  await tap(page, draws ? "Start drawing" : "Start typing");
  await expect(bubble(page)).toContainText(draws ? "I'm watching!" : "I can't hear.");
  await expect(button(page, "Guessed!")).toHaveCount(0);
  if (draws) await drawTerm(page, term);
  else await typeLine(page, readTable("languages/en/clues.tsv").find(([known]) => known === term)[3]);

  if (!(await getsIt(page))) {
    await giveUp(page);
    return null;
  }
  await expect(bubble(page)).toContainText(`${term}!`, { ignoreCase: true });
  return term;
}

async function guess(page, interrupt) {
  await expectPhase(page, "perform");
  const hasShown = async () => (await page.locator(".act-clues li").count()) + (await inkOn(page)).cover > 0;
  await expect.poll(hasShown).toBe(true);
  const snapshot = await interrupt();
  await expect.poll(hasShown).toBe(true);
  await typeLine(page, JSON.parse(snapshot.match(/"turn":\{.*?"term":(".*?")/)[1]));
  await expect(page.getByText("Well guessed, Fox!")).toBeVisible();
}

export async function endGame(page) {
  await fromMenu(page, "End the game");
  await confirm(page, "End the game");
}

/** From the start page to the lobby of a game of three turns, with the quickest computer. */
async function prepareShortGame(page) {
  await tap(page, "Play with the computer");
  await expect(page.getByText("Robo 1 guesses. 10 turns left.")).toBeVisible();
  await endGame(page);
  await tap(page, "Play again");
  await page.getByRole("radio", { name: "Very well" }).tap();
  const turns = page.getByRole("group", { name: "Turns" });
  for (let count = 9; count >= 3; count--) {
    await button(turns, "Less").tap();
    await expect(turns.getByRole("status")).toHaveText(`${count}`);
  }
}

/** The computer misses some sketches, so there may be several games until the first drawing is guessed. */
async function startUntilGuessed(page) {
  for (let game = 0; game < 5; game++) {
    await tap(page, "Start");
    const term = await perform(page);
    if (term) return term;
    await endGame(page);
    await tap(page, "Play again");
  }
  throw new Error("The computer has missed five drawings in a row.");
}

/**
 * Plays a whole game, and looks at the best and the album after a reload. `interrupt` stops and starts the core in the
 * computer's turn, and returns the stored room, which is how the test knows what to guess.
 */
export async function playSoloGame(page, interrupt) {
  await prepareShortGame(page);
  const drawn = await startUntilGuessed(page);
  await tap(page, "Next turn");
  await guess(page, interrupt);
  await tap(page, "Next turn");
  await perform(page);
  await tap(page, "Finish the game");

  const [toGo] = (await page.locator(".act-standings li > strong").textContent()).match(/\d+/);
  const spaces = SHORT_FINISH - Number(toGo);
  expect(spaces).toBeGreaterThanOrEqual(6);
  await page.reload();
  await expect(page.locator(".personal-best p")).toHaveText(`Your new best!${spaces} spaces`);
  await tap(page, "My album");
  await expect(button(dialog(page), drawn).locator("canvas")).toBeVisible();
  await expect(page.locator(".album-missing").getByText(drawn, { exact: true })).toHaveCount(0);
}
