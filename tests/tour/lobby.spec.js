// The lobbies, and all that opens from them.
import { expect, test } from "../browser/support/players.js";
import { dialog, seatChip } from "../browser/support/room.js";
import { LANGUAGE, LOCALE, NAMES, press, seatOf, text } from "./support/cast.js";
import { look } from "./support/look.js";

async function lobby(table, game, names) {
  const room = await table.server.createRoom(game, LANGUAGE);
  const bots = [];
  for (const name of names) bots.push(await table.bot(bots.length ? { code: room.code } : room, name));
  return { code: room.code, bots, host: await seatOf(table, bots[0]) };
}

async function lookInto(page, key, name) {
  await press(page, key);
  await expect(dialog(page)).toBeVisible();
  await page.waitForLoadState("networkidle");
  await look(page, name);
  await page.keyboard.press("Escape");
}

const scrollTo = (page, selector) => () => page.locator(selector).evaluate((card) => card.scrollIntoView());

test("a Leg los! lobby", async ({ table }) => {
  const { code, host } = await lobby(table, "leglos", NAMES.slice(0, 5));
  await look(host, "lobby-leglos");
  await look(host, "lobby-leglos-players", scrollTo(host, ".lobby-players"));
  await look(host, "lobby-leglos-settings", scrollTo(host, ".lobby-settings"));
  await lookInto(host, "room.guide", "help-leglos-guide");
  await lookInto(host, "room.rules", "help-leglos-rules");
  await lookInto(host, "help.try", "help-leglos-practice");
  await lookInto(host, "lobby.add_player", "lobby-add-player");
  const guest = await table.open(`r/${code}`, LOCALE);
  await expect(guest.locator(".player-fields")).toBeVisible();
  await look(guest, "lobby-guest");
  await lookInto(guest, "lobby.change_animal", "lobby-animals");
  const tv = await table.open(`r/${code}/tv`, LOCALE);
  await expect(tv.locator(".seat-chip")).toHaveCount(5);
  await look(tv, "lobby-leglos-tv");
});

test("an Activity lobby", async ({ table }) => {
  const { code, host } = await lobby(table, "activity", NAMES);
  await look(host, "lobby-activity-players", scrollTo(host, ".lobby-players"));
  await look(host, "lobby-activity-settings", scrollTo(host, ".lobby-settings"));
  await lookInto(host, "room.guide", "help-activity-guide");
  await lookInto(host, "room.rules", "help-activity-rules");
  await seatChip(host, NAMES[4]).click();
  await look(host, "lobby-seat");
  await lookInto(host, "lobby.remove", "lobby-confirm");
  await host.keyboard.press("Escape");
  const tv = await table.open(`r/${code}/tv`, LOCALE);
  await expect(tv.locator(".seat-chip")).toHaveCount(6);
  await look(tv, "lobby-activity-tv");

  await press(host, "lobby.class_title");
  const pupils = Array.from({ length: 28 }, (_, index) => `${NAMES[0].slice(0, 20)} ${index + 1}`);
  await host.getByLabel(text("lesson.class.names")).fill(pupils.join("\n"));
  await look(host, "lobby-class");
  await press(host, "lobby.class_seat");
  await expect(tv.locator(".seat-chip")).toHaveCount(28 + NAMES.length - 1);
  await look(host, "lobby-class-players", scrollTo(host, ".lobby-players"));
  await look(tv, "lobby-class-tv");
  await press(host, "room.menu");
  await press(host, "room.switch_to", { game: text("leglos.name") });
  await expect(host.locator(".leglos-settings")).toBeVisible();
  await look(host, "lobby-too-many", scrollTo(host, ".lobby-players"));
  await look(tv, "lobby-too-many-tv");
  await press(host, "lobby.pick_players");
  for (const name of NAMES.slice(1, 4)) await dialog(host).getByRole("button", { name }).click();
  await look(host, "lobby-pick");
});

test("a group's own terms", async ({ table }) => {
  const { host } = await lobby(table, "activity", NAMES.slice(0, 4));
  async function paste(list) {
    await dialog(host).locator("textarea").fill(list);
    await press(host, "terms.use");
  }
  await press(host, "terms.bring");
  await paste("Donaudampfschifffahrtskapitän".repeat(3));
  await expect(dialog(host).getByRole("alert")).toBeVisible();
  await look(host, "terms-problem", scrollTo(host, "dialog [role=alert]"));
  await press(host, "ui.close");
  await paste("Donaudampfschifffahrtskapitän;captain;3\nVulkan;volcano;4\nVulkan;volcano;4");
  await expect(host.getByText(text("terms.preview_hint"))).toBeVisible();
  await look(host, "terms-preview");
  await press(host, "terms.use_count");
  await expect(host.getByText(text("terms.only_or_mixed"))).toBeVisible();
  await look(host, "terms-question");
  await press(host, "terms.only_these");
  await look(host, "terms-card", scrollTo(host, ".terms"));
  await lookInto(host, "terms.show", "terms-list");
  await lookInto(host, "terms.replace", "terms-import");
});
