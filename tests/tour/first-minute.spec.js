// What a device's first game shows.
import { FOUR_DEVICES, openRoom } from "../browser/support/activity.js";
import { startGame } from "../browser/support/leglos.js";
import { expect, test } from "../browser/support/players.js";
import { takeOver } from "../browser/support/room.js";
import { LANGUAGE, LOCALE, NAMES, press } from "./support/cast.js";
import { look } from "./support/look.js";

const BEGINNER = { ...LOCALE, beginner: true };

test("the guides, and a tip beside the host's buttons", async ({ table }) => {
  const lobby = await openRoom(table, FOUR_DEVICES, {}, LANGUAGE);
  const guest = await takeOver(table, lobby.bots[0], BEGINNER);
  await expect(guest.locator(".guide")).toBeVisible();
  await look(guest, "first-guide-activity");

  const devices = NAMES.slice(0, 3).map((name) => [name]);
  const { bots } = await startGame(table, devices, {}, LANGUAGE);
  const artist = await takeOver(table, bots[0], BEGINNER);
  await expect(artist.locator(".guide")).toBeVisible();
  await look(artist, "first-guide-leglos");
  await press(artist, "help.got_it");
  // A tip passes, so it is brought back for each size.
  await look(artist, "first-tip", async () => {
    await artist.evaluate(() => localStorage.setItem("sandglass:taught", '["leglos"]'));
    await artist.reload();
    await expect(artist.locator(".tip")).toBeVisible();
  });
});
