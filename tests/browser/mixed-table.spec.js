// Phones of several languages at one table.
import { openRoom, playOnly, press, readTerm, typeLine } from "./support/activity.js";
import { expect, expectAccessible, test } from "./support/players.js";
import { takeOver } from "./support/room.js";

test("a phone plays in its own language, and the result shows all", async ({ table }) => {
  const { code, host, bots } = await openRoom(table, [["Fox"], ["Owl"], ["Bear"]], { seconds: 60 });
  const german = await table.join(code, "Oma", { locale: "de-DE" });
  await host.until(({ room }) => room.seats[3]?.language === "de");

  await playOnly(host, "candle", "draw", 3);
  await host.command("options", { one_language: false });
  await host.command("start");
  while (host.game.performer !== 3) {
    await host.move("pass");
    await host.move("next");
  }
  expect(await readTerm(german)).toBe("Kerze");
  await press(german, "Loszeichnen");
  const { team } = host.room.seats[3];
  const mate = bots.find(({ seat }) => host.room.seats[seat].team === team);
  const english = await takeOver(table, mate);
  await typeLine(english, "candle");
  await expect(german.locator(".act-term")).toHaveText("Kerze");
  await expect(german.locator(".act-wordings")).toHaveText("candle");
  await expect(english.locator(".act-wordings")).toHaveText("Kerze");
  await expectAccessible(german);
});
