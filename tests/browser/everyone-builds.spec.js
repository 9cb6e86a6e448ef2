import { buildHouse, expectPhase, seatBots } from "./support/builds.js";
import { button, headline, layStick, pieces, takeOver, tile } from "./support/leglos.js";
import { expect, test } from "./support/players.js";

test("a seventh player gets a seat, and the host is offered Everyone builds", async ({ table }) => {
  const { code, bots } = await seatBots(table, "leglos", ["Fox", "Panda", "Frog", "Owl", "Lion", "Bee"]);
  const host = await takeOver(table, bots[0]);
  await table.join(code, "Mia");
  await host.locator(".start-bar .button-primary", { hasText: "Everyone builds" }).tap();
  await bots[1].until(({ room }) => room.game === "everyone_builds" && !room.start_blocker);
  expect(bots[1].room.seats).toHaveLength(7);
});

test("a felt outlasts a reload, and the TV reveals who guessed what", async ({ table }) => {
  const { code, bots } = await seatBots(table, "everyone_builds", ["Fox", "Panda"]);
  const [fox, panda] = bots;
  const phone = await table.join(code, "Mia");
  const tv = await table.open(`r/${code}/tv`, { screen: "tv" });
  await fox.command("configure", { settings: { seconds: 600 } });
  await fox.command("start");
  await fox.move("begin");
  await layStick(phone);
  await phone.reload();
  await expect(pieces(phone)).toHaveCount(1);
  await expect(pieces(tv)).toHaveCount(0);

  await buildHouse(fox);
  const { label, number } = fox.game.board[fox.game.secret.number - 1];
  await panda.move("done");
  await button(phone, "Done!").tap();
  await fox.until(({ game }) => game.phase === "guess");
  if (fox.game.artist !== fox.seat) {
    for (const bot of bots) await bot.move("guess", { number: 1, prompt: fox.game.prompt });
    await fox.until(({ game }) => game.phase === "reveal");
    await fox.move("next");
  }
  await expect(headline(phone)).toContainText("What has Fox built?");
  await panda.move("guess", { number: (number % 16) + 1, prompt: fox.game.prompt });
  await expect(async () => {
    await tile(phone, number).tap();
    await expect(phone.locator(".builds-confirm")).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [100] });
  await phone.locator(".builds-confirm").tap();
  await expectPhase(tv, "reveal");
  await expect(headline(tv)).toHaveText(`${label}! Mia got it.`);
  await expect(tv.locator(".builds-wrong")).toContainText("Panda");
});
