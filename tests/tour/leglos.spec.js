// Leg los!, for each role and each kind of table.
import { expectPhase, passRound, startGame, tile } from "../browser/support/leglos.js";
import { expect, test } from "../browser/support/players.js";
import { LANGUAGE, LOCALE, NAMES, press, seatOf, text } from "./support/cast.js";
import { look } from "./support/look.js";
import { useLongestTiles } from "./support/tiles.js";

const STICK = { kind: "long_stick", x: 2000, y: 1500, angle: 30 };
const DISK = { kind: "large_disk", x: 2600, y: 1100, angle: 0 };

test.beforeEach(useLongestTiles);

test("a phone each, and a TV", async ({ table }) => {
  const devices = NAMES.map((name) => [name]);
  const { code, bots } = await startGame(table, devices, { advanced: true }, LANGUAGE);
  const [artist, guesser, wrong] = bots;
  const page = await seatOf(table, guesser);
  const tv = await table.open(`r/${code}/tv`, LOCALE);
  await expectPhase(page, "look");
  await look(page, "leglos-look");
  await look(tv, "leglos-look-tv");

  await artist.move("begin");
  await artist.move("lay", STICK);
  await artist.move("award", { seats: [1, 2, 4] });
  for (const piece of [STICK, DISK]) await artist.move("lay", piece);
  const { board, secret, prompt } = artist.game;
  const { number } = board.find((one) => !one.cubes.length && one.number !== secret.number);
  await wrong.move("guess", { number, prompt });
  await expect(page.locator(".leglos-guesser-out")).toBeVisible();
  await look(page, "leglos-guesser");
  await look(tv, "leglos-build-tv");
  await tile(page, secret.number).tap();
  await look(page, "leglos-guess");

  const builder = await seatOf(table, artist);
  await expectPhase(builder, "build");
  await look(builder, "leglos-artist");
  await builder.locator(".leglos-last").tap();
  await look(builder, "leglos-last-picture");
  await builder.keyboard.press("Escape");
  await passRound(builder);
  await look(builder, "leglos-tally");
  await look(tv, "leglos-tally-tv");
  await builder.locator(".leglos-attempt").first().tap();
  await look(builder, "leglos-attempt");
});

for (const [label, count, advanced] of [
  ["three", 3, false],
  ["six", 6, true],
]) {
  test(`${label} players on one device`, async ({ table }) => {
    const { bots } = await startGame(
      table,
      [NAMES.slice(0, count)],
      { advanced, guessing: "aloud" },
      LANGUAGE,
    );
    const page = await seatOf(table, bots[0]);
    await expectPhase(page, "look");
    await look(page, `leglos-${label}-look`);
    await page.locator(".wood-foot button").click();
    await expect(page.locator(".leglos-peek")).toBeVisible();
    await look(page, `leglos-${label}-cover`);
    await page.locator(".leglos-peek").focus();
    await page.keyboard.down("Space");
    await look(page, `leglos-${label}-peek`);
    await page.keyboard.up("Space");
    await expect(page.locator(".leglos-peek")).toBeHidden();
    await page.locator(".wood-surface").tap();
    if (count > 4) await press(page, "leglos.call.deny");
    await page.getByRole("button", { name: text("leglos.call.wrong", { name: NAMES[1] }) }).tap();
    await expect(page.locator(".leglos-guesser-out")).toBeVisible();
    await look(page, `leglos-${label}-build`);
  });
}

/** The five guessers share the host's device, since a guest's may not fill the room. */
async function fiveAtOneDevice(table) {
  const { bots } = await startGame(table, [NAMES.slice(0, 5), [NAMES[5]]], { first_artist: 5 }, LANGUAGE);
  const [guesser, artist] = bots;
  await artist.move("begin");
  await artist.move("lay", STICK);
  return { guesser, artist };
}

test("five guessers share a device", async ({ table }) => {
  const { guesser } = await fiveAtOneDevice(table);
  const page = await seatOf(table, guesser);
  await tile(page, 1).tap();
  await look(page, "leglos-who-tapped");
});

test("a picture that has just been guessed", async ({ table }) => {
  const roles = await fiveAtOneDevice(table);
  await roles.artist.move("award", { seats: [0, 1, 2, 3, 4] });
  for (const [role, bot] of Object.entries(roles)) {
    const page = await seatOf(table, bot);
    // The outcome shows for a moment only, and again after a reload.
    await look(page, `leglos-outcome-${role}`, async () => {
      await page.reload();
      await expect(page.locator(".leglos-outcome")).toBeVisible();
      await page.waitForLoadState("networkidle");
    });
  }
});
