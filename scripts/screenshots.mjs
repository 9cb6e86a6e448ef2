// Takes the manual's pictures from the real program, in each of its languages: screenshots.mjs [FOLDER]
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { Table } from "../tests/browser/support/players.js";
import { Server } from "../tests/browser/support/server.js";
import { readTexts } from "./web/texts.mjs";

/** @typedef {import("../tests/browser/support/bot.js").Bot} Bot */
/** @typedef {import("@playwright/test").Page} Page */

const FOLDER = process.argv[2] ?? "docs/pictures";
const CASTS = [
  {
    language: "en",
    names: ["Fox", "Panda", "Frog", "Lion"],
    others: ["Owl", "Bear", "Rabbit", "Tiger", "Mouse", "Koala", "Penguin", "Turtle"],
    term: "snowman",
    guess: "ice cream",
    list: "volcano = Vulkan\nbridge = Brücke\ncloud = Wolke\ndragon = Drache",
  },
  {
    language: "de",
    names: ["Fuchs", "Panda", "Frosch", "Löwe"],
    others: ["Eule", "Bär", "Hase", "Tiger", "Maus", "Koala", "Pinguin", "Schildkröte"],
    term: "Schneemann",
    guess: "Eiswaffel",
    list: "Vulkan = volcano\nBrücke = bridge\nWolke = cloud\nDrache = dragon",
  },
];
const KINDS = { L: "long_stick", S: "short_stick", D: "large_disk", d: "small_disk" };

const server = await Server.start();
const browser = await chromium.launch(config.projects[0].use.launchOptions);
const table = new Table(browser, server);
let [cast] = CASTS;

const text = (/** @type {string} */ key) => readTexts(cast.language)[key];
const button = (/** @type {Page} */ page, /** @type {string} */ key) =>
  page.getByRole("button", { name: text(key), exact: true });

async function shoot(/** @type {Page} */ page, /** @type {string} */ name) {
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(1500);
  await page.screenshot({ path: `${FOLDER}/${cast.language}/${name}.jpg`, quality: 80 });
}

/** @returns {Promise<Bot[]>} */
async function seat(/** @type {string} */ game) {
  const room = await server.createRoom(game, cast.language);
  const bots = [];
  for (const name of cast.names) bots.push(await table.bot(bots.length ? { code: room.code } : room, name));
  return bots;
}

const open = (/** @type {string} */ path, screen = "phone") =>
  table.open(path, { screen, locale: cast.language });
const tv = (/** @type {Bot} */ bot) => open(`r/${bot.room.code}/tv`, "tv");
const phone = (/** @type {Bot} */ bot) =>
  table.openAs({ code: bot.room.code, token: bot.token }, { locale: cast.language });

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
  await host.command("set_terms", { data: btoa(`term,points\n${cast.term},4\n`) });
  await host.command("configure", { settings: { deck: "own" } });
  await host.command("start");
  const [performer, teammate] = [0, 2].map((step) => bots[(host.game.performer + step) % bots.length]);
  await Promise.all(bots.map((bot) => bot.until(({ game }) => game)));
  await performer.move("begin");
  for (const [stroke, points] of SNOWMAN.entries()) {
    const { seat, game } = performer;
    performer.send({ type: "ink", seat, prompt: game.prompt, stroke, color: 0, width: 1, points });
  }
  await teammate.move("guess", { text: cast.guess });
  await shoot(await phone(teammate), "activity-guesser");
  await shoot(await phone(performer), "activity-drawer");
}

async function door() {
  const [host] = await seat("leglos");
  await host.command("options", { locked: true });
  const newcomer = await open(`r/${host.room.code}`);
  await newcomer.getByRole("textbox").fill(cast.others[0]);
  await shoot(newcomer, "door-knock");
  await button(newcomer, "door.knock").click();
  const page = await phone(host);
  await page.locator(".top-bar-call").click();
  await shoot(page, "door-open");
}

async function lesson() {
  const room = await server.createRoom("activity", cast.language);
  const page = await table.openAs(room, { locale: cast.language });
  await button(page, "lobby.class_title").click();
  await page.locator("dialog textarea").fill([...cast.names, ...cast.others].join("\n"));
  await page.getByRole("button", { name: cast.others[1], exact: true }).click();
  await shoot(page, "lesson-class");
  await page.reload();
  await button(page, "terms.bring").click();
  await page.locator("dialog textarea").fill(cast.list);
  await button(page, "terms.use").click();
  await shoot(page, "lesson-list");
}

try {
  for (cast of CASTS) {
    mkdirSync(`${FOLDER}/${cast.language}`, { recursive: true });
    await shoot(await open(""), "start");
    for (const scene of [leglos, activity, door, lesson]) {
      await scene();
      await table.clear();
    }
  }
} finally {
  await table.clear();
  await browser.close();
  await server.stop();
}
