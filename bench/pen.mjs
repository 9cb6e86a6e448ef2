// The pen on a TV, on a quiet server: a finger draws in one Chromium page, and another watches.
// `make bench` builds what it needs. `RUNS=1 node bench/pen.mjs` is the short form.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { paper, performing } from "../tests/browser/support/activity.js";
import { Table } from "../tests/browser/support/players.js";
import { Server } from "../tests/browser/support/server.js";
import { LIMITS } from "../tests/program/support/limits.js";
import { measure, median, medians, printHead, printRow, SECONDS } from "./harness.mjs";

const FRAME_MS = 1000 / 60;
const DEVICES_PER_ROOM = 8;
/** The first points wait until the touch is known to be a line. */
const SKIPPED_POINTS = 10;

/** Runs in the drawer's page: notes when each point is drawn. */
function watchPen() {
  window.drawn = [];
  for (const type of ["pointerdown", "pointermove"])
    addEventListener(type, () => window.drawn.push(performance.timeOrigin + performance.now()), true);
}

/** Runs in the TV's page: notes when each point arrives, and when the line's tip is painted. */
function watchTv() {
  const now = () => performance.timeOrigin + performance.now();
  Object.assign(window, { arrived: [], painted: [] });
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        for (const { points = [] } of JSON.parse(data))
          window.arrived.push(...Array(points.length / 2).fill(now()));
      });
    }
  };
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    window.painted.push(now());
    clearRect.apply(this, box);
  };
}

/** Circles, a step in each frame. Every step is long enough to be a point. */
async function drawCircles(/** @type {import("@playwright/test").Page} */ page) {
  const { x, y, width, height } = await paper(page).boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const beganMs = performance.now();
  const touches = [];
  for (let step = 0; step < (1000 * SECONDS) / FRAME_MS; step++) {
    const point = {
      x: x + width / 2 + 100 * Math.cos(step / 8),
      y: y + height / 2 + 100 * Math.sin(step / 8),
    };
    const type = step === 0 ? "touchStart" : "touchMove";
    touches.push(devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [point] }));
    await sleep(Math.max(0, beganMs + (step + 1) * FRAME_MS - performance.now()));
  }
  await Promise.all(touches);
}

/** @returns {Promise<import("./harness.mjs").Figures>} */
async function watchDrawing(/** @type {Table} */ table) {
  const { code, page } = await performing(table, "draw");
  const tv = await table.device({ screen: { width: 1280, height: 720 } });
  await tv.addInitScript(watchTv);
  await tv.goto(`r/${code}/tv`);
  await paper(tv).waitFor();
  await page.evaluate(watchPen);
  await drawCircles(page);
  const drawn = await page.evaluate(() => window.drawn);
  await tv.waitForFunction((count) => window.arrived.length === count, drawn.length);
  const { arrived, painted } = await tv.evaluate(() => ({
    arrived: window.arrived,
    painted: window.painted,
  }));
  await table.clear();

  const paintOf = (atMs) => painted.find((paintedMs) => paintedMs >= atMs) ?? Number.POSITIVE_INFINITY;
  const delay = (times) => median(times.map((atMs, index) => atMs - drawn[index]).slice(SKIPPED_POINTS));
  const rate = (times) => (1000 * new Set(times).size) / (drawn.at(-1) - drawn[0]);
  return {
    drawnPerSecond: rate(drawn),
    movesPerSecond: rate(arrived.map(paintOf)),
    arrivalMs: delay(arrived),
    paintMs: delay(arrived.map(paintOf)),
  };
}

const server = await Server.start();
const browser = await chromium.launch(config.projects[0].use.launchOptions);
try {
  const [pen] = await medians([() => watchDrawing(new Table(browser, server))]);
  printHead(
    "the pen moves, a second",
    "the TV's line moves, a second",
    "median until it arrives",
    "and is painted",
  );
  printRow(
    ...[pen.drawnPerSecond, pen.movesPerSecond].map((rate) => rate.toFixed(0)),
    ...[pen.arrivalMs, pen.paintMs].map((ms) => `${ms.toFixed(1)} ms`),
  );
} finally {
  await browser.close();
  await server.stop();
}

const rooms = LIMITS.MAX_QUIET_CONNECTIONS / DEVICES_PER_ROOM;
const [fullest] = await medians([() => measure("sandglass", { rooms, batchMs: Math.floor(FRAME_MS) })]);
printHead("the fullest server that counts as quiet", "median from sender to viewer", "CPU");
printRow(
  `${rooms} rooms, all drawing`,
  `${fullest.median_ms} ms`,
  `${Math.round(fullest.cpu_us / SECONDS / 1e4)}%`,
);
