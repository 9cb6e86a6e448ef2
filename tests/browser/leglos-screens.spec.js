// The fullest table there can be: six players with long names that look like markup, 20 tiles, in German.
import { button, expectPhase, passRound, startGame, takeOver, tile } from "./support/leglos.js";
import { expect, expectAccessible, expectFits, SCREENS, test } from "./support/players.js";

const NAMES = ["A", "B", "C", "D", "E", "F"].map((letter) => `<img src=x>WWWWWWWWWWWW${letter}`);
const STICK = { kind: "long_stick", x: 2000, y: 1500, angle: 30 };
const SMALLEST_TARGET_PX = 44;

/** Runs in the page: whatever leaves the screen or its own part of it, is too small to tap, or leaves its row. */
function findMisplaced(smallest_px) {
  const within = (inner, outer) =>
    inner.top >= outer.top - 2 && inner.bottom <= outer.bottom + 2 && inner.right <= outer.right + 2;
  const box = (element) => element.getBoundingClientRect();
  const screen = { top: 0, right: innerWidth, bottom: innerHeight };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const outside = all(".wood-screen > *, .wood-table, .wood-tile").filter((one) => !within(box(one), screen));
  const spilling = all(".wood-headline, .wood-name, .wood-workbench, .wood-wait").filter(
    (one) => !within(box(one), box(one.parentElement)),
  );
  const small = all(".leglos button").filter(
    (one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < smallest_px,
  );
  const tiny = all(".wood-name").filter((one) => Number.parseFloat(getComputedStyle(one).fontSize) < 9);
  const tiles = all(".wood-board li");
  const offRow = tiles.filter((one, index) => (one.offsetTop === tiles[0].offsetTop) !== index < 5);
  return [...outside, ...spilling, ...small, ...tiny, ...offRow].map(
    (one) => `${innerWidth} px: ${one.outerHTML.slice(0, 120)}`,
  );
}

async function expectSound(page) {
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  await expect(page.locator("main")).toContainText("<img src=x>");
  for (const screen of ["tv", "tablet", "sideways", "phone", "small"]) {
    await page.setViewportSize(SCREENS[screen]);
    await expectFits(page);
    await expect.poll(() => page.evaluate(findMisplaced, SMALLEST_TARGET_PX)).toEqual([]);
  }
  await expectAccessible(page);
}

const GERMAN = { locale: "de-DE", screen: "small" };

test("a guesser's screens fit, and pass axe", async ({ table }) => {
  const devices = [[NAMES[0]], NAMES.slice(1, 3), NAMES.slice(3)];
  const { bots } = await startGame(table, devices, { advanced: true }, "de");
  const [artist, , others] = bots;
  const page = await takeOver(table, bots[1], GERMAN);
  await expect(page.locator(".wood-tile")).toHaveCount(20);
  await expectSound(page);

  await artist.move("begin");
  await artist.move("lay", STICK);
  await artist.move("award", { seats: [1, 2, 3] });
  await artist.move("lay", STICK);
  const open = artist.game.board.find(
    ({ number, cubes }) => !cubes.length && number !== artist.game.secret.number,
  );
  await others.move("guess", { number: open.number, prompt: artist.game.prompt });
  await expect(page.locator(".leglos-guesser-out")).toBeVisible();
  await expectSound(page);
  await tile(page, artist.game.secret.number).tap();
  await expect(page.locator(".leglos-guess .button-primary")).toHaveCount(2);
  await expectSound(page);

  await artist.move("pass");
  await expectPhase(page, "tally");
  await expectSound(page);
  await artist.command("end");
  await expect(page.locator(".ending .leglos-track")).toBeVisible();
  await expectSound(page);
});

test("the screens of one shared device fit, and pass axe", async ({ table }) => {
  const { bots } = await startGame(table, [NAMES], { advanced: true, guessing: "aloud" }, "de");
  await bots[0].move("begin");
  const page = await takeOver(table, bots[0], GERMAN);
  await expect(page.locator(".leglos-peek")).toBeVisible();
  await expectSound(page);

  await page.locator(".leglos-peek").press("Space");
  await expect(page.locator(".leglos-peek")).toBeHidden();
  await page.locator(".wood-surface").tap();
  // Five guessers on a phone share one button for a wrong call.
  await button(page, "Falsch").tap();
  await button(page, `${NAMES[2]} liegt falsch`).tap();
  await expect(page.locator(".leglos-guesser-out")).toContainText(NAMES[2]);
  await expect(page.getByRole("button", { name: "hat recht" })).toHaveCount(4);
  await expectSound(page);
  expect((await tile(page, 1).boundingBox()).height).toBeGreaterThanOrEqual(SMALLEST_TARGET_PX);
  await expect(tile(page, 1).locator(".wood-name")).toHaveCSS("clip-path", "none");

  await passRound(page);
  await page.locator(".leglos-attempt").tap();
  await expect(page.locator(".leglos-correction .button")).toHaveCount(5);
  await expectSound(page);
});
