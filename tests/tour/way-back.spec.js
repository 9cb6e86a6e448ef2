// The host's say over the room, and the ways back into it.
import { openRoom, startTurn } from "../browser/support/activity.js";
import { callButton, caller, remoteRoom, test } from "../browser/support/call.js";
import { activityPlayed } from "../browser/support/played.js";
import { expect } from "../browser/support/players.js";
import { dialog } from "../browser/support/room.js";
import { LANGUAGE, LOCALE, NAMES, press, seatOf } from "./support/cast.js";
import { look } from "./support/look.js";

const DEVICES = NAMES.map((name) => [name]);
const HOST_LONG_GONE = { timeout: 45_000 };

test("watchers at the call's door", async ({ table }) => {
  const bots = await remoteRoom(table, "leglos", NAMES.slice(0, 3));
  await bots[0].command("kick", { seat: bots[2].seat });
  const admitted = await table.bot({ code: bots[0].room.code });
  await bots[0].command("admit", { device: admitted.room.device });
  for (const bot of [bots[1], admitted]) bot.send({ type: "call_join" });
  const [host, tv] = [await seatOf(table, bots[0]), await caller(table, bots[1], { tv: true, ...LOCALE })];
  await callButton(tv).click();
  await look(tv, "call-who-is-there");
  await press(tv, "call.join_silently");
  await press(host, "room.knock");
  await look(tv, "call-at-door");
  await look(host, "call-admit");
  await press(host, "room.admit_no");
  await expect(dialog(host)).toBeHidden();
  await press(host, "room.menu");
  await press(host, "room.visitors");
  await expect(host.locator(".visitors li")).toHaveCount(3);
  await look(host, "room-visitors");
});

test("the rescue code", async ({ table }) => {
  const room = await openRoom(table, DEVICES, {}, LANGUAGE);
  await room.host.command("options", { locked: true });
  const host = await seatOf(table, room.host);
  await press(host, "room.menu");
  await press(host, "room.rescue_code");
  await expect(host.locator(".rescue-code")).not.toBeEmpty();
  await look(host, "room-rescue-code");
  const spare = await table.open(`r/${room.code}`, LOCALE);
  await press(spare, "room.have_rescue_code");
  await dialog(spare).getByRole("textbox").fill("WWWW WWWW WWWW");
  await press(spare, "room.rescue_go");
  await expect(spare.getByRole("alert")).toBeVisible();
  await look(spare, "room-rescue");
});

test("secret terms, a turn handed over, and a pause", async ({ table }) => {
  const room = await openRoom(table, DEVICES, { modes: ["draw"], swap: true }, LANGUAGE);
  for (const term of ["Donaudampfschifffahrtskapitänsmütze", "Eis"])
    await room.bots[0].command("add_term", { text: term });
  const host = await seatOf(table, room.host);
  await look(host, "terms-host", () => host.locator(".terms").scrollIntoViewIfNeeded());
  await press(host, "terms.read_secret");
  await expect(host.locator(".secret-terms li")).toHaveCount(2);
  await look(host, "terms-secret");
  await press(host, "ui.close");
  await expect(dialog(host)).toBeHidden();
  await press(host, "lobby.start");
  const { performer } = await room.bots[0].until(({ game }) => game);
  const page = await seatOf(table, room.bots[performer]);
  await expect(page.locator(".act-term")).toBeVisible();
  await look(page, "activity-ready-every-button");
  await look(host, "activity-ready-host");
  await press(page, "activity.delegate");
  await look(page, "activity-hand-over");
  await press(host, "room.pause");
  await expect(host.locator(".pause")).toBeVisible();
  await look(host, "room-pause-timer");
});

test("the countdown after a restart", async ({ table, server }) => {
  const room = await openRoom(table, [NAMES], {}, LANGUAGE);
  const { performer } = await startTurn(room);
  await performer.move("begin", { seat: performer.game.performer });
  const page = await table.device(LOCALE);
  // Three seconds are too few to look at five sizes, so the page hears nothing after them.
  await page.routeWebSocket(/\/ws$/, (socket) => {
    let counts = false;
    socket.connectToServer().onMessage((frame) => {
      if (!counts || !frame.includes('"view"')) socket.send(frame);
      counts ||= /"resuming": ?true/.test(frame);
    });
  });
  await server.kill();
  await server.run();
  await page.goto(`r/${room.code}/tv`);
  await expect(page.locator(".pause")).toBeVisible();
  await table.bot({ code: room.code, token: performer.token });
  await expect(page.locator(".pause-count")).toBeVisible();
  await look(page, "room-resuming");
});

test("the only device is lost, and a new one becomes the stand-in", async ({ table }) => {
  const { code, host } = await activityPlayed(table, "draw", ["Schneemann", "Acht"]);
  host.close();
  const page = await table.open(`r/${code}`, LOCALE);
  await expect(page.locator(".gallery-open")).toBeVisible();
  await look(page, "ending-way-back");
  await press(page, "room.was_playing");
  await dialog(page).getByRole("button", { name: "Owl" }).click();
  await expect(dialog(page).getByRole("status")).toBeVisible();
  await look(page, "room-claim-waiting");
  await expect(dialog(page)).toBeHidden(HOST_LONG_GONE);
  await press(page, "room.rematch");
  await expect(page.locator(".start-note")).toBeVisible();
  await look(page, "lobby-stand-in");
  await press(page, "lobby.start");
  await expect(page.locator(".act")).toBeVisible();
  await press(page, "room.menu");
  await look(page, "room-menu-stand-in");
});
