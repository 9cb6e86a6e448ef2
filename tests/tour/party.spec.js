// What those who wait can do.
import { openRoom, playOnly, startTurn, typeLine } from "../browser/support/activity.js";
import { expect, test } from "../browser/support/players.js";
import { LANGUAGE, LOCALE, NAMES, press, seatOf, text } from "./support/cast.js";
import { look } from "./support/look.js";

const TERM = text("animal.butterfly");

test("whispers and cheers", async ({ table }) => {
  const devices = NAMES.slice(0, 4).map((name) => [name]);
  const room = await openRoom(table, devices, {}, LANGUAGE);
  await playOnly(room.host, TERM, "draw", 3);
  const { performer, mate, rival } = await startTurn(room);
  await performer.move("begin");
  const other = room.bots.find((bot) => ![performer, mate, rival].includes(bot));
  await other.move("whisper", { text: "Iglu" });
  const page = await seatOf(table, rival);
  await typeLine(page, TERM);
  await look(page, "party-whisper");
  await press(page, "party.cheer");
  await look(page, "party-cheers");
  await performer.move("give_up");
  const tv = await table.open(`r/${room.code}/tv`, LOCALE);
  await expect(tv.locator(".act-whispers")).toBeVisible();
  await look(tv, "party-whispers-tv");
});
