// The call, with fake cameras.
import { callButton, caller, remoteRoom, test, toggle } from "../browser/support/call.js";
import { expect } from "../browser/support/players.js";
import { LANGUAGE, LOCALE, NAMES, press, seatOf, text } from "./support/cast.js";
import { look } from "./support/look.js";

async function join(page) {
  await press(page, "call.join");
  await toggle(page, text("call.camera")).click();
}

test("a call", async ({ table }) => {
  const bots = await remoteRoom(table, "activity", NAMES.slice(0, 5), { modes: ["act"] }, LANGUAGE);
  const plain = await seatOf(table, bots[4]);
  await callButton(plain).click();
  await look(plain, "call-insecure");

  const [first, second] = [await caller(table, bots[0], LOCALE), await caller(table, bots[1], LOCALE)];
  await callButton(first).click();
  await look(first, "call-invitation");
  await join(first);
  await callButton(second).click();
  await join(second);
  await press(second, "call.done");
  await expect(first.locator('dialog .call-face[data-state="connected"]')).toHaveCount(2);
  await look(first, "call-controls");
  await press(first, "call.done");
  await look(first, "call-lobby");

  await press(first, "lobby.start");
  const { performer } = await bots[2].until(({ game }) => game);
  const [actor, watcher] = performer === 0 ? [first, second] : [second, first];
  await press(actor, "call.act");
  await expect(watcher.locator(".act-video video")).toBeVisible();
  await look(first, "call-act-host");
  await look(second, "call-act-guest");
});
