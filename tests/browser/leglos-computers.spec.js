// One person against two computer players.
import { layByHand, layoutOf } from "./support/layouts.js";
import {
  button,
  expectPhase,
  Finger,
  guess,
  headline,
  passRound,
  pieces,
  secretNumber,
} from "./support/leglos.js";
import { expect, test } from "./support/players.js";
import { endGame, THINKING, tap } from "./support/solo.js";

test("one person plays a whole game against two computers, across a restart", async ({ table, server }) => {
  const page = await table.open("");
  const heard = page.locator("#announcements");
  await button(page, "Play against the computer").tap();
  await button(page, "Turn the timer").tap();
  const number = await secretNumber(page);

  await server.kill();
  await server.run();
  await expect(page.locator(".pause-count")).toBeVisible();
  await expect(page.locator(".pause")).toBeHidden();
  expect(await secretNumber(page)).toBe(number);

  const source = await page.locator(".leglos-secret img").getAttribute("src");
  const finger = await Finger.on(page);
  for (const piece of layoutOf(source.match(/assets\/(.+)-\w+\.svg/)[1])) await layByHand(finger, piece);
  await expect(heard).toContainText(/Robo \d (got it|guessed)/, THINKING);
  await passRound(page);

  for (const artist of ["Robo 1", "Robo 2"]) {
    await button(page, "Next round").tap();
    await expect(headline(page)).toContainText(`What is ${artist} building?`, THINKING);
    await expect(pieces(page).first()).toBeVisible(THINKING);
    if (artist === "Robo 1") {
      await guess(page, 1);
      await expect(heard).toContainText(/Fox (and .* )?(got it|guessed)|and Fox got it/);
    }
    await passRound(page);
  }
  await expectPhase(page, "tally");
  await button(page, "Who won?").tap();
  await expect(page.locator(".ending .leglos-track li")).toHaveCount(3);
  const faces = await page
    .locator(".leglos-track .robot")
    .evaluateAll((all) => all.map((one) => one.innerHTML));
  expect(new Set(faces).size).toBe(2);

  await expect(page.locator(".personal-best p")).toHaveText(/^Your new best!\d points?$/);
  const best = (await page.locator(".personal-best p").textContent()).replace("Your new best!", "");
  await tap(page, "Play again");
  await tap(page, "Start");
  await endGame(page);
  await expect(page.locator(".personal-best p")).toHaveText(`Your best so far${best}`);
  await tap(page, "My album");
  await expect(page.getByRole("heading", { name: "1 of 184 pictures" })).toBeVisible();
  await expect(page.locator(".album-pictures .wood-piece").first()).toBeVisible();
});
