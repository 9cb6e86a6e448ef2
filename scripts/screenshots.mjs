// Takes the README's pictures from the real program: node scripts/screenshots.mjs [FOLDER]
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { Table } from "../tests/browser/support/players.js";
import { Server } from "../tests/browser/support/server.js";

/** @typedef {import("../tests/browser/support/bot.js").Bot} Bot */

const FOLDER = process.argv[2] ?? "docs/pictures/en";
const NAMES = ["Fox", "Panda", "Frog", "Lion"];
const KINDS = { L: "long_stick", S: "short_stick", D: "large_disk", d: "small_disk" };

const server = await Server.start();
const browser = await chromium.launch(config.projects[0].use.launchOptions);
const table = new Table(browser, server);

async function shoot(/** @type {import("@playwright/test").Page} */ page, /** @type {string} */ name) {
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(2500);
  await page.screenshot({ path: `${FOLDER}/${name}.jpg`, quality: 80 });
  await page.close();
}

/** @returns {Promise<Bot[]>} */
async function seat(/** @type {string} */ game) {
  const room = await server.createRoom(game);
  const bots = [];
  for (const name of NAMES) bots.push(await table.bot(bots.length ? { code: room.code } : room, name));
  return bots;
}

const tv = (/** @type {Bot} */ bot) => table.open(`r/${bot.room.code}/tv`, { screen: "tv" });
const phone = (/** @type {Bot} */ bot) => table.openAs({ code: bot.room.code, token: bot.token });

async function build(/** @type {Bot} */ artist) {
  const { picture } = artist.game.board[artist.game.secret.number - 1];
  const row = readdirSync("content/pictures")
    .filter((file) => file.startsWith("layouts"))
    .flatMap((file) => readFileSync(`content/pictures/${file}`, "utf8").split("\n"))
    .findLast((line) => line.startsWith(`${picture}\t`));
  for (const piece of row.split("\t")[1].split("|")) {
    const [letter, x, y, angle] = piece.split(" ");
    const place = { kind: KINDS[letter], x: Number(x), y: Number(y), angle: Number(angle) };
    await artist.attempt("lay", { ...place, seat: artist.seat, prompt: artist.game.prompt });
  }
}

async function leglos() {
  const [artist, guesser] = await seat("leglos");
  await artist.command("configure", { settings: { first_artist: 0 } });
  await artist.command("start");
  await artist.move("begin");
  await artist.move("lay", { kind: "short_stick", x: 2000, y: 1500, angle: 0 });
  await artist.move("award", { seats: [2] });
  await build(artist);
  await shoot(await tv(artist), "leglos-tv");
  await shoot(await phone(guesser), "leglos-guesser");
  await shoot(await phone(artist), "leglos-artist");
}

/** @returns {number[]} */
function ring(/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ radius) {
  const angles = Array.from({ length: 42 }, (_, step) => (step * Math.PI) / 20);
  return angles.flatMap((angle) => {
    const wobbly = radius * (1 + 0.02 * Math.sin(3 * angle));
    return [Math.round(x + wobbly * Math.cos(angle)), Math.round(y + wobbly * Math.sin(angle))];
  });
}

const SNOWMAN = [
  ring(2000, 2250, 560),
  ring(2000, 1330, 380),
  ring(2000, 720, 240),
  ring(1910, 670, 15),
  ring(2090, 670, 15),
  [1620, 1300, 1400, 1150, 1180, 980],
  [2380, 1300, 2600, 1150, 2820, 980],
];

async function activity() {
  const bots = await seat("activity");
  const [host] = bots;
  await host.command("set_terms", { data: btoa("term,points\nsnowman,4\n") });
  await host.command("configure", { settings: { deck: "own" } });
  await host.command("start");
  const [performer, teammate] = [0, 2].map((step) => bots[(host.game.performer + step) % bots.length]);
  await Promise.all(bots.map((bot) => bot.until(({ game }) => game)));
  await performer.move("begin");
  for (const [stroke, points] of SNOWMAN.entries()) {
    const { seat, game } = performer;
    performer.send({ type: "ink", seat, prompt: game.prompt, stroke, color: 0, width: 1, points });
  }
  await teammate.move("guess", { text: "ice cream" });
  await shoot(await phone(teammate), "activity-guesser");
  await shoot(await phone(performer), "activity-drawer");
}

try {
  mkdirSync(FOLDER, { recursive: true });
  await shoot(await table.open(""), "start");
  await leglos();
  await activity();
} finally {
  await table.clear();
  await browser.close();
  await server.stop();
}
