// Steps that the specs of the lobby and the room's frame share.
import { expect } from "./players.js";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** The dialog on top. */
export const dialog = (page) => page.locator("dialog[open]").last();

export const seatChip = (page, name) =>
  page.locator(".seat-chip", { has: page.getByText(name, { exact: true }) });

export const codeOf = (page) => page.url().match(/\/r\/(\w{6})/)[1];

export const names = ({ room }) => room.seats.map(({ name }) => name);

export async function fromMenu(page, item) {
  await button(page, "Menu").click();
  await button(dialog(page), item).click();
}

/** Answers "Are you sure?". */
export async function confirm(page, action) {
  await expect(dialog(page).getByRole("heading")).toHaveText("Are you sure?");
  await button(dialog(page), action).click();
}

/** Drags with a real touch, which the browser would turn into scrolling if the page let it. */
export async function dragByTouch(page, source, target) {
  await target.scrollIntoViewIfNeeded();
  const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const [from, to] = [centre(await source.boundingBox()), centre(await target.boundingBox())];
  const touch = await page.context().newCDPSession(page);
  const at = (share) => [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.3, 0.7, 1]) {
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Leg los! with the sand running. The artist is a bot, and so are the host and the third player. */
export async function runningRound(table, artistName = "Artist") {
  const room = await table.server.createRoom("leglos");
  const host = await table.bot(room, "Host");
  const artist = await table.bot({ code: room.code }, artistName);
  const guesser = await table.bot({ code: room.code }, "Guesser");
  await host.command("configure", { settings: { first_artist: artist.seat, seconds: 600 } });
  await host.command("start");
  await artist.until(({ game }) => game);
  await artist.move("begin");
  await artist.move("lay", { kind: "long_stick", x: 2000, y: 1500, angle: 90 });
  return { code: room.code, host, artist, guesser };
}

/** Hands a bot's device over to a browser. */
export function takeOver(table, bot, options) {
  return table.openAs({ code: bot.room.code, token: bot.token }, options);
}

export async function secondsShown(page) {
  const [minutes, seconds] = (await page.locator(".sand-timer-digits").first().textContent()).split(":");
  return Number(minutes) * 60 + Number(seconds);
}
