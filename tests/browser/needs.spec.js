// Players who can't hear, can't see, or play by keyboard.
import { FOUR_DEVICES, openRoom, playOnly, press, startTurn } from "./support/activity.js";
import { expectPhase, startGame, tile } from "./support/leglos.js";
import { expect, expectAccessible, test } from "./support/players.js";
import { button, dialog, fromMenu, takeOver } from "./support/room.js";

test("a player who can't hear gets typed clues, and needn't say so in the next room", async ({ table }) => {
  const room = await openRoom(table, FOUR_DEVICES, { seconds: 60 });
  await playOnly(room.host, "snowman", "describe", 4);
  const { performer, mate } = await startTurn(room);
  const { name } = mate.room.seats.find(({ seat }) => seat === mate.seat);
  const [describer, guesser] = [await takeOver(table, performer), await takeOver(table, mate)];
  await fromMenu(guesser, "About me");
  await guesser.getByRole("switch", { name: "Can't hear" }).tap();
  await expect(describer.locator(".act-card-rule")).toHaveText("Not everyone can hear. Type your clues.");
  await expectAccessible(guesser);
  await press(describer, "Start typing");
  await expect(guesser.locator(".act-room")).toContainText("The clues will appear here.");
  await expect(guesser.locator(".sand-timer-digits")).toHaveText(/^(2:00|1:5\d)$/);

  const next = await openRoom(table, []);
  await guesser.goto(`r/${next.code}`);
  await guesser.locator(".player-fields input").fill(name);
  await button(guesser, "I'm in!").tap();
  await next.host.until(({ room }) => room.seats[0]?.cant_hear);
  await button(guesser, "About me").tap();
  await expect(dialog(guesser).getByRole("switch", { name: "Can't hear" })).toBeChecked();
});

test("a stick picture is told as it grows, and guessed by its number", async ({ table }) => {
  const { bots } = await startGame(table, [["Fox"], ["Owl"], ["Bear"]]);
  const [artist, watcher] = bots;
  await artist.move("begin");
  const page = await takeOver(table, watcher, { screen: "tablet", hasTouch: false });
  await expectPhase(page, "build");
  for (const [x, y, angle] of [
    [2000, 2000, 0],
    [1700, 1480, 300],
    [2300, 1480, 60],
  ])
    await artist.move("lay", { kind: "long_stick", x, y, angle });
  const told = page.locator("#announcements");
  await expect(told).toContainText(
    "2: Long stick, slanting up to the right. Above and left of piece 1. They touch.",
  );
  await expect(told).toContainText("From piece 2 to piece 1. That closes a triangle.");
  await artist.move("move", { piece: 2, x: 2000, y: 2000, angle: 90 });
  await expect(told).toContainText("3: Long stick, upright. Across piece 1.");
  await expect(page.getByRole("list", { name: "3 pieces on the table" }).getByRole("listitem")).toHaveCount(
    3,
  );

  await page.keyboard.type("12");
  await expect(tile(page, 12)).toHaveAttribute("aria-current", "true");
  for (const key of ["ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(tile(page, 7)).toBeFocused();
  const { number } = artist.game.secret;
  await page.keyboard.type(String(number));
  await expect(tile(page, number)).toHaveAttribute("aria-current", "true");
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await expect(tile(page, number)).toContainText("guessed by Owl");
});
