// What a person does in Activity Junior, on the real page. Points are in the units of the 4000 × 3000 surface.

import { expect } from "./players.js";
import { Finger } from "./touch.js";

/** Seats alternate between two teams, so these four devices are Red, Blue, Red, Blue. */
export const FOUR_DEVICES = [["Fox"], ["Owl"], ["Bear"], ["Frog"]];

/** A room in its lobby. Each of `devices` lists the names on one bot. The host is a bot without a seat. */
export async function openRoom(table, devices, settings = {}, language = "en") {
  const room = await table.server.createRoom("activity", language);
  const host = await table.bot(room);
  await host.command("configure", { settings: { seconds: 600, short_track: true, ...settings } });
  const bots = [];
  for (const names of devices) bots.push(await table.bot({ code: room.code }, ...names));
  return { code: room.code, host, bots };
}

/** Starts the game, and names the bots by their part in its first turn. */
export async function startTurn({ host, bots }) {
  await host.command("start");
  for (const bot of bots) await bot.until(({ game }) => game?.phase === "ready");
  const team = host.game.teams.find(({ team }) => team === host.game.team).seats;
  const performer = bots.find((bot) => bot.room.mine.includes(host.game.performer));
  const mate = bots.find((bot) => bot !== performer && team.includes(bot.seat));
  return { performer, mate, rival: bots.find((bot) => !team.includes(bot.seat)) };
}

/** Makes every turn's term this one. */
export async function playOnly(host, term, mode, points) {
  const data = Buffer.from(`term,mode,points\n${term},${mode},${points}\n`).toString("base64");
  await host.command("set_terms", { data });
  await host.command("configure", { settings: { deck: "own", modes: [mode] } });
}

export const paper = (page) => page.locator(".act-paper");

/** Buttons ignore the moment in which a double tap would land, so this waits that out frame by frame. */
export async function press(page, name) {
  await page.waitForFunction(() => !document.querySelector(".act fieldset:disabled"));
  await page.getByRole("button", { name, exact: true }).click();
}

export async function giveUp(page) {
  await press(page, "Give up");
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
}

/** A turn under way, with the performer in a browser. Every turn's term is "snowman". */
export async function performing(table, mode, { points = 4, devices = FOUR_DEVICES, ...pageOptions } = {}) {
  const room = await openRoom(table, devices);
  await playOnly(room.host, "snowman", mode, points);
  const { performer, mate, rival } = await startTurn(room);
  await performer.move("begin", { seat: performer.game.performer, medium: "screen" });
  const page = await table.openAs({ code: room.code, token: performer.token }, pageOptions);
  await showing(page, performer.game);
  return { ...room, page, mate, rival };
}

export function showing(page, { phase, prompt }) {
  return page.waitForFunction(
    (selector) => document.querySelector(selector),
    `.act[data-phase="${phase}"][data-prompt="${prompt}"]`,
  );
}

export async function typeLine(page, text) {
  await page.locator(".act-line input").fill(text);
  await page.locator(".act-line input").press("Enter");
}

/** The performer's term. On a shared device it must be in the page only while the card is held. */
export async function readTerm(page) {
  const term = page.locator(".act-term");
  const cover = page.locator(".act-secret.hold");
  if (!(await cover.count())) return term.textContent();
  await expect(term).toHaveCount(0);
  const finger = await Finger.on(page, ".act");
  await finger.landOn(cover);
  const text = await term.textContent();
  await finger.lift();
  await expect(term).toHaveCount(0);
  return text;
}

/** Runs in the page: the box around all that is not paper, and how much of the sheet it covers, as shares of it. */
function measureSheet() {
  const [width, height] = [400, 300];
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  context.imageSmoothingQuality = "high";
  context.fillStyle = "#fffdf7";
  context.fillRect(0, 0, width, height);
  for (const canvas of document.querySelectorAll(".act-paper canvas")) {
    context.drawImage(canvas, 0, 0, width, height);
  }
  const { data } = context.getImageData(0, 0, width, height);
  const ink = { left: 1, top: 1, right: 0, bottom: 0, cover: 0 };
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (Math.min(...data.subarray(pixel * 4, pixel * 4 + 3)) > 150) continue;
    const [x, y] = [(pixel % width) / width, Math.floor(pixel / width) / height];
    Object.assign(ink, { left: Math.min(ink.left, x), right: Math.max(ink.right, x), bottom: y });
    Object.assign(ink, { top: Math.min(ink.top, y), cover: ink.cover + 1 / (width * height) });
  }
  return ink;
}

export const inkOn = (page) => page.evaluate(measureSheet);

/** The ink's edges that `edges` names are there within 1% of the sheet, besides the line's own width. */
export async function expectInk(page, edges, tolerance = 0.02) {
  const off = async () => {
    const ink = await inkOn(page);
    return Object.keys(edges)
      .filter((edge) => Math.abs(ink[edge] - edges[edge]) > tolerance)
      .map((edge) => `${edge} is ${ink[edge]}, not ${edges[edge]}`);
  };
  await expect.poll(off).toEqual([]);
}

const BEGIN = { draw: "Start drawing", describe: "Start describing", act: "Act it out myself" };

export const begin = (page, game) => press(page, BEGIN[game.mode]);

export function confirmCall(page, game, team = game.team) {
  const several = game.open && game.teams.length > 1;
  return press(page, several ? `Team ${["Red", "Blue", "Green", "Yellow"][team]} got it` : "Guessed!");
}

/**
 * Plays to the ending. `pageOf(seat)` is that player's page. `playTurn` gets the view, the performer's page and the
 * term, and takes the turn from the card to its result. Returns the modes that came up.
 */
export async function playToTheEnd(watcher, pageOf, playTurn, mostTurns = Infinity) {
  const modes = new Set();
  await watcher.until(({ game }) => game?.phase === "ready");
  while (watcher.game.phase === "ready" && watcher.game.turn <= mostTurns) {
    const { game } = watcher;
    const page = pageOf(game.performer);
    await showing(page, game);
    const term = await readTerm(page);
    await playTurn(game, page, term);
    await watcher.until(() => watcher.game.phase === "result");

    const { result, teams, track, next_performer } = watcher.game;
    const before = (team) => game.teams.find((other) => other.team === team).position;
    const gain = (team) => (team === result.team ? game.points : 0);
    expect(teams.map(({ position }) => position)).toEqual(
      teams.map(({ team }) => Math.min(track.length - 1, before(team) + gain(team))),
    );
    await showing(page, watcher.game);
    await expect(page.locator(".act-term")).toHaveText(term);
    const pawns = await page
      .locator(".act-hopper")
      .evaluateAll((all) => all.map((pawn) => pawn.dataset.position));
    expect(pawns.map(Number)).toEqual(teams.map(({ position }) => position));

    modes.add(game.mode);
    await press(page, next_performer === null ? "Finish the game" : "Next turn");
    await watcher.until(() => watcher.game.phase !== "result");
  }
  return modes;
}
