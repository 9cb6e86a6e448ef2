// The door, the host's say over the room, and the ways back into it.
import { openRoom, startTurn } from "../browser/support/activity.js";
import { callButton, caller, remoteRoom, test } from "../browser/support/call.js";
import { expect } from "../browser/support/players.js";
import { dialog } from "../browser/support/room.js";
import { LANGUAGE, LOCALE, NAMES, press, seatOf } from "./support/cast.js";
import { look } from "./support/look.js";

const DEVICES = NAMES.map((name) => [name]);

test("the door, and all who ask the host", async ({ table }) => {
  const bots = await remoteRoom(table, "leglos", NAMES.slice(0, 3), {}, LANGUAGE);
  const { code } = bots[0].room;
  await bots[0].command("kick", { seat: bots[2].seat });
  const tv = await caller(table, bots[1], { tv: true, ...LOCALE });
  await callButton(tv).click();
  await press(tv, "call.join_silently");
  await look(tv, "call-at-door");
  await bots[1].command("sit", { name: NAMES[3] });
  await bots[1].command("claim", { seat: bots[0].seat });
  await bots[0].command("options", { locked: true });

  const newcomer = await table.open(`r/${code}`, LOCALE);
  await newcomer.getByRole("textbox").fill(NAMES[1]);
  await look(newcomer, "door");
  await press(newcomer, "door.knock");
  await expect(newcomer.getByRole("textbox")).toBeHidden();
  await look(newcomer, "door-waiting");
  await (await table.bot({ code })).command("knock", { name: NAMES[4] });

  const host = await seatOf(table, bots[0]);
  await look(host, "door-knock");
  await press(host, "door.knocks");
  await expect(host.locator(".door-requests li")).toHaveCount(4);
  await look(host, "door-requests");
  await press(host, "door.no_to_all");
  await expect(dialog(host)).toBeHidden();
  await press(host, "room.menu");
  await press(host, "door.devices");
  await expect(host.locator(".door-list li")).toHaveCount(5);
  await look(host, "door-devices");
});

test("a class's names", async ({ table, server }) => {
  const room = await server.createRoom("activity", LANGUAGE);
  const teacher = await table.bot(room);
  for (const name of NAMES) await teacher.command("sit", { name, pupil: true });
  const pupil = await table.open(`r/${room.code}`, LOCALE);
  await expect(pupil.locator(".seat-buttons")).toBeVisible();
  await look(pupil, "door-pick-name");
});

test("the rescue code", async ({ table }) => {
  const room = await openRoom(table, DEVICES, {}, LANGUAGE);
  await room.host.command("options", { locked: true });
  const host = await seatOf(table, room.host);
  await press(host, "room.menu");
  await press(host, "room.rescue_code");
  await press(host, "room.rescue_code.show");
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
  // Only a term of the group's own offers every button.
  await room.host.command("configure", { settings: { deck: "own" } });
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
