// Frames a second while drawing on 20,000 points and while laying wood, in Chromium with its CPU slowed 4 times.
// Run `make`, then `node bench/frames.mjs` on a quiet machine.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { expectInk, FOUR_DEVICES, openRoom, startTurn } from "../tests/browser/support/activity.js";
import { startGame } from "../tests/browser/support/leglos.js";
import { Table } from "../tests/browser/support/players.js";
import { takeOver } from "../tests/browser/support/room.js";
import { Server } from "../tests/browser/support/server.js";

const SLOWDOWN = 4;
const POINTS = 20_000;
const STROKE_POINTS = 200;
const RUNS = 3;
const RUN_MS = 4000;
const MOVE_EVERY_MS = 1000 / 60;
const BATCH_EVERY_MS = 50;
const PHONE = { screen: "phone", deviceScaleFactor: 3, reducedMotion: "no-preference" };

/** A scribble that wanders over the whole surface. */
function scribble(step) {
  const x = 2000 + 1400 * Math.sin(step / 310) + 450 * Math.cos(step / 9);
  const y = 1500 + 950 * Math.cos(step / 470) + 450 * Math.sin(step / 11);
  return [Math.round(x), Math.round(y)];
}

function sendInk(bot, stroke, firstStep, count) {
  const points = Array.from({ length: count }, (_, index) => scribble(firstStep + index)).flat();
  bot.send({
    type: "ink",
    seat: bot.seat,
    prompt: bot.game.prompt,
    stroke,
    color: stroke % 6,
    width: 1,
    points,
  });
}

/** Runs in the page: the gaps between frames. */
function frameGaps(duration_ms) {
  return new Promise((resolve) => {
    const times = [];
    requestAnimationFrame(function frame(now) {
      times.push(now);
      if (now - times[0] < duration_ms) requestAnimationFrame(frame);
      else resolve(times.slice(1).map((time, index) => time - times[index]));
    });
  });
}

/** The main thread's own time at full speed, which other programs disturb least. Slowed, a frame has 4.2 ms of it. */
async function cpuPerFrameMs(page, devtools) {
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy_s = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const before_s = await busy_s();
  const frames = (await page.evaluate(frameGaps, RUN_MS)).length;
  return (1000 * ((await busy_s()) - before_s)) / frames;
}

/** Calls `act` at a steady pace, however slowly the page takes it, and counts the frames meanwhile. */
async function measure(scene, page, devtools, every_ms, act) {
  const runs = [];
  const acts = [];
  const timer = setInterval(() => acts.push(act(acts.length)), every_ms);
  const cpu_ms = await cpuPerFrameMs(page, devtools);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  for (let run = 0; run < RUNS; run++) runs.push(await page.evaluate(frameGaps, RUN_MS));
  clearInterval(timer);
  await Promise.all(acts);
  await page.context().close();
  const rates = runs
    .map((gaps) => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap))
    .sort((a, b) => a - b);
  const gaps = runs.flat().sort((a, b) => a - b);
  return {
    scene,
    "frames a second (median run)": Number(rates[RUNS >> 1].toFixed(1)),
    "99th percentile gap, ms": Math.round(gaps[Math.floor(gaps.length * 0.99)]),
    "CPU a frame, not slowed, ms": Number(cpu_ms.toFixed(2)),
  };
}

/** A finger that follows the scribble, and lifts after every `movesPerTouch` moves. */
async function measureTouch(scene, page, selector, movesPerTouch) {
  const box = await page.locator(selector).boundingBox();
  const devtools = await page.context().newCDPSession(page);
  return measure(scene, page, devtools, MOVE_EVERY_MS, (step) => {
    const [x, y] = scribble(step);
    const touchPoints = [{ x: box.x + (x * box.width) / 4000, y: box.y + (y * box.height) / 3000 }];
    const move = step % movesPerTouch;
    const event =
      move === movesPerTouch - 1 ? { type: "touchEnd", touchPoints: [] } : { type: "touchMove", touchPoints };
    return devtools.send(
      "Input.dispatchTouchEvent",
      move === 0 ? { type: "touchStart", touchPoints } : event,
    );
  });
}

function countPoints(bot) {
  const seen = { points: 0 };
  bot.prependListener("message", ({ type, points }) => {
    if (type === "ink") seen.points += points.length / 2;
  });
  return seen;
}

async function drawingScenes(table) {
  const { performer, mate, rival } = await startTurn(await openRoom(table, FOUR_DEVICES));
  const seen = countPoints(rival);
  await performer.move("begin");
  const strokes = POINTS / STROKE_POINTS;
  for (let stroke = 0; stroke < strokes; stroke++) {
    sendInk(performer, stroke, stroke * STROKE_POINTS, STROKE_POINTS);
    await sleep(20);
  }
  await rival.until(() => seen.points === POINTS);

  const viewer = await openOnInk(table, mate);
  const devtools = await viewer.context().newCDPSession(viewer);
  const watching = await measure("watching a drawing", viewer, devtools, BATCH_EVERY_MS, (batch) =>
    sendInk(performer, strokes + Math.floor(batch / 20), batch * 3, 3),
  );

  const artist = await openOnInk(table, performer);
  const before = seen.points;
  const drawing = await measureTouch("drawing", artist, ".act-paper", 60);
  if (seen.points < before + 100) throw new Error("The finger drew nothing.");
  return [drawing, watching];
}

/** The first paint of the whole drawing is loading, not drawing, so it is waited out. */
async function openOnInk(table, bot) {
  const page = await takeOver(table, bot, PHONE);
  await expectInk(page, { left: 0.04, right: 0.96 }, 0.04);
  return page;
}

async function woodScene(table) {
  const { bots } = await startGame(table, [["Fox"], ["Owl"], ["Bear"]]);
  await bots[0].move("begin");
  const page = await takeOver(table, bots[0], PHONE);
  const result = await measureTouch("laying wood", page, ".wood-table", 35);
  if (bots[1].game.table.length === 0) throw new Error("The finger laid nothing.");
  return result;
}

const server = await Server.start();
const browser = await chromium.launch(config.projects[0].use.launchOptions);
const table = new Table(browser, server);
try {
  console.log(`Chromium ${browser.version()}, 390 × 844 at 3 pixels a point, CPU slowed ${SLOWDOWN} times`);
  console.table([...(await drawingScenes(table)), await woodScene(table)]);
} finally {
  await table.clear();
  await browser.close();
  await server.stop();
}
