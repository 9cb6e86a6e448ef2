// Pauses, warnings, and the ways in which a room can be out of reach.
import { openRoom, playOnly, startTurn, typeLine } from "../browser/support/activity.js";
import { callButton, caller, remoteRoom, test } from "../browser/support/call.js";
import { expect } from "../browser/support/players.js";
import { runningRound } from "../browser/support/room.js";
import { LOCALE, NAMES, press, seatOf, text } from "./support/cast.js";
import { look } from "./support/look.js";

async function lookAt(page, key, name) {
  await expect(page.locator("#app").getByText(text(key), { exact: true }).first()).toBeVisible();
  await look(page, `trouble-${name}`);
}

/** Runs in the page: its sockets ask for an address that the server doesn't upgrade. */
function refuseSockets() {
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(`${url}-blocked`);
    }
  };
}

test("pauses, and a room that is closed", async ({ table, server }) => {
  const { host, guesser } = await runningRound(table);
  const page = await seatOf(table, guesser);
  await host.command("pause");
  await lookAt(page, "room.paused.host", "break");
  await host.command("resume");
  await server.kill();
  await server.run();
  const again = await table.bot({ code: host.room.code, token: host.token });
  await lookAt(page, "room.paused.restart", "restart");
  again.send({ type: "close", id: again.lastId + 1 });
  await lookAt(page, "room.ended.closed", "closed");
});

test("a room that can't be reached", async ({ table, server }) => {
  const { code } = await server.createRoom("leglos");
  async function arrive({ offline }) {
    const page = await table.device(LOCALE);
    await page.addInitScript(refuseSockets);
    if (offline) await page.route("**/invite", (route) => route.abort());
    await page.goto(`r/${code}`);
    return page;
  }
  await lookAt(await arrive({ offline: true }), "room.offline", "offline");
  await lookAt(await arrive({ offline: false }), "room.no_upgrade", "blocked");
});

test("a full room, and too many wrong codes", async ({ table, server }) => {
  const { code } = await server.createRoom("leglos");
  const full = await table.device(LOCALE);
  await full.routeWebSocket(/ws$/, (socket) => socket.send('[{"type":"error","code":"full"}]'));
  await full.goto(`r/${code}`);
  await lookAt(full, "room.ended.full", "full");

  const barred = await table.device(LOCALE);
  // The server allows another code each second, which a slow page load may get.
  do {
    while ((await fetch(`${server.directUrl}r/BBBBBB`)).status === 404);
  } while ((await barred.goto("r/BBBBBB")).status() === 404);
  await lookAt(barred, "refusal.too_many_codes", "codes");
  await server.kill();
});

test("a doubtful clue", async ({ table }) => {
  const devices = NAMES.slice(0, 4).map((name) => [name]);
  const room = await openRoom(table, devices);
  await playOnly(room.host, "snowman", "describe", 4);
  const page = await seatOf(table, (await startTurn(room)).performer);
  await press(page, "activity.begin.describe.room");
  await typeLine(page, "not a postman");
  await lookAt(page, "activity.clue.overrule", "doubtful");
});

test("a refused microphone", async ({ table }) => {
  const [bot] = await remoteRoom(table, "leglos", NAMES.slice(0, 3));
  const page = await caller(table, bot, { ...LOCALE, permissions: [] });
  await callButton(page).click();
  await press(page, "call.join");
  await expect(page.locator(".call-problem")).toBeVisible();
  await look(page, "trouble-microphone");
});
