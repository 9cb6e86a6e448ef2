// One person against two computer players.
import { readdirSync, readFileSync } from "node:fs";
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

const PICTURES = new URL("../../content/pictures/", import.meta.url);
const COMPARTMENTS = { L: /^Long stick/, S: /^Short stick/, D: /^Large disk/, d: /^Small disk/ };
/** Computer players take human time. */
const THINKING = { timeout: 45_000 };
/** Within reach of a selected stick's knob, whatever its length. */
const KNOB_DISTANCE = 560;

function layoutOf(picture) {
  const files = readdirSync(PICTURES).filter((file) => file.startsWith("layouts-"));
  const rows = files.flatMap((file) => readFileSync(new URL(file, PICTURES), "utf8").split("\n"));
  const [, layout] = rows.find((row) => row.startsWith(`${picture}\t`)).split("\t");
  return layout.split("|").map((piece) => piece.split(" "));
}

/** Drags a piece from the tray, and turns a stick by its knob. */
async function place(page, finger, [letter, ...numbers]) {
  const [x, y, angle] = numbers.map(Number);
  await finger.landOn(page.getByRole("button", { name: COMPARTMENTS[letter] }));
  await finger.slideTo([x, y]);
  await finger.lift();
  if (angle === 0 || !"LS".includes(letter)) return;
  const inwards = x < 2000 ? KNOB_DISTANCE : -KNOB_DISTANCE;
  const radians = (angle * Math.PI) / 180;
  await finger.swipe([x + inwards, y], [x + inwards * Math.cos(radians), y + inwards * Math.sin(radians)]);
}

test("one person plays a whole game against two computers, across a restart", async ({ table, server }) => {
  const page = await table.open("");
  const heard = page.locator("#announcements");
  await button(page, "Play against the computer").tap();
  await button(page, "Turn the timer").tap();
  const number = await secretNumber(page);

  await server.kill();
  await server.run();
  await button(page, "Carry on").tap();
  await expect(page.locator(".pause")).toBeHidden();
  expect(await secretNumber(page)).toBe(number);

  const source = await page.locator(".leglos-secret img").getAttribute("src");
  const finger = await Finger.on(page);
  for (const piece of layoutOf(source.match(/assets\/(.+)-\w+\.svg/)[1])) await place(page, finger, piece);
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
});
