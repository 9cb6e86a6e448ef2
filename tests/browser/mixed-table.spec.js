// Phones of several languages at one table.
import { openRoom, playOnly, press, readTerm, typeLine } from "./support/activity.js";
import { expect, expectAccessible, test } from "./support/players.js";
import { takeOver } from "./support/room.js";
import { Finger } from "./support/touch.js";

test("a phone plays in its own language, and the result shows all, up to its award and gallery", async ({
  table,
}) => {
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
  await expect(german.locator(".tap-shield")).toHaveCount(0);
  await (await Finger.on(german)).swipe([1000, 1500], [3000, 1500]);
  const { team } = host.room.seats[3];
  const mate = bots.find(({ seat }) => host.room.seats[seat].team === team);
  const english = await takeOver(table, mate);
  await typeLine(english, "candle");
  await expect(german.locator(".act-term")).toHaveText("Kerze");
  await expect(german.locator(".act-wordings")).toHaveText("candle");
  await expect(english.locator(".act-wordings")).toHaveText("Kerze");
  await expectAccessible(german);
  const tv = await table.open(`r/${code}/tv`, { screen: "tv" });
  const picture = await tv.locator('.act-reveal [data-term-picture="candle"]').boundingBox();
  expect(picture.height).toBeGreaterThan(100);

  await host.command("end");
  await german.getByRole("button", { name: "Vorige Auszeichnung" }).tap();
  await expect(german.locator(".award-reason")).toContainText("Kerze");
  await german.locator(".gallery-open").tap();
  await expect(german.locator(".gallery-caption strong")).toHaveText("Kerze");
});
