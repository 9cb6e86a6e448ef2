// What surrounds a game: the menu, pauses, late arrivals, the ending and the gallery.

import { startGame } from "../browser/support/leglos.js";
import { activityPlayed, leglosPlayed } from "../browser/support/played.js";
import { expect, test } from "../browser/support/players.js";
import { dialog } from "../browser/support/room.js";
import { LANGUAGE, LOCALE, NAMES, press, seatOf, text } from "./support/cast.js";
import { look } from "./support/look.js";

test("the host's menu, and a seat that is taken back", async ({ table }) => {
  const devices = NAMES.map((name) => [name]);
  const { code, bots } = await startGame(table, devices, { first_artist: 1 }, LANGUAGE);
  const host = await seatOf(table, bots[0]);
  await press(host, "room.menu");
  await look(host, "room-menu");
  await press(host, "room.players");
  await look(host, "room-players");
  await host.keyboard.press("Escape");
  await press(host, "room.menu");
  await press(host, "room.invite");
  await look(host, "room-invite");
  await host.keyboard.press("Escape");

  await bots[1].move("begin");
  bots[1].close();
  await expect(host.locator(".pause")).toBeVisible();
  await look(host, "room-pause");
  const spare = await table.open(`r/${code}`, LOCALE);
  await press(spare, "room.was_playing");
  await look(spare, "room-claim");
  await dialog(spare).getByRole("button", { name: NAMES[1] }).click();
  await expect(host.getByText(text("door.knocks"))).toBeVisible();
  await look(host, "room-knock");
  await press(host, "door.knocks");
  await look(host, "room-claim-answer");
});

test("a late arrival", async ({ table, server }) => {
  const room = await server.createRoom("activity", LANGUAGE);
  const host = await table.bot(room, ...NAMES);
  await host.command("start");
  const late = await table.open(`r/${room.code}`, LOCALE);
  await expect(dialog(late)).toBeVisible();
  await look(late, "room-late");
});

test("the ending and the gallery", async ({ table }) => {
  const { code, host } = await leglosPlayed(table, NAMES, LANGUAGE);
  const page = await seatOf(table, host);
  await expect(page.locator(".leglos-track")).toBeVisible();
  await look(page, "ending-leglos");
  const tv = await table.open(`r/${code}/tv`, LOCALE);
  await expect(tv.locator(".award")).toBeVisible();
  await look(tv, "ending-leglos-tv");
  await page.locator(".gallery-open").click();
  await page.locator(".gallery-wall button").click();
  await look(page, "gallery-picture");

  const drawn = await activityPlayed(table, "draw", ["Schneemann", "Donaudampfschifffahrtskapitän", "Acht"]);
  const other = await seatOf(table, drawn.host);
  await expect(other.locator(".act-standings")).toBeVisible();
  await look(other, "ending-activity");
  await other.locator(".gallery-open").click();
  await expect(other.locator(".gallery-wall button")).toHaveCount(3);
  await look(other, "gallery");
});
