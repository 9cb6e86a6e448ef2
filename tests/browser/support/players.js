// The fixtures of every spec: `server`, and `table`, which seats browsers and bots at it.
import { test as base, expect } from "@playwright/test";
import { Bot } from "./bot.js";
import { HOST, Server } from "./server.js";

export { expectAccessible, expectFits } from "./checks.js";
export { expect };

export const SCREENS = {
  small: { width: 320, height: 568 },
  phone: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
  tablet: { width: 1024, height: 768 },
  tv: { width: 1920, height: 1080 },
};

/** The small phone that clumsy hands are tried on. */
export const CHILDS_PHONE = { width: 360, height: 640 };

/** Tests provoke these on purpose, by asking for a missing room or stopping the server. */
const NETWORK_NOISE = /Failed to load resource|WebSocket connection|establish a connection|was interrupted/;
const OWN_HOSTS = ["", HOST, "127.0.0.1", "localhost"];

/** Runs in the page. */
export function switchTipsOff() {
  try {
    localStorage.setItem("sandglass:teaches", "false");
  } catch {
    // A blank page has no storage.
  }
}

export class Table {
  /** Script errors, missing texts and pictures, and requests to other hosts. Any of them fails the test. */
  faults = [];
  contexts = [];
  bots = [];

  constructor(browser, server) {
    this.browser = browser;
    this.server = server;
  }

  /**
   * A new device: a browser context of its own, with touch. Only a `beginner` gets the guide and tips. Further
   * options go to `newContext`.
   */
  async device({ screen = "phone", beginner = false, ...options } = {}) {
    const chromium = this.browser.browserType().name() === "chromium";
    const context = await this.browser.newContext({
      baseURL: this.server.url,
      viewport: SCREENS[screen] ?? screen,
      locale: "en-GB",
      ...(chromium && { hasTouch: true, reducedMotion: "reduce" }),
      ...options,
    });
    this.contexts.push(context);
    if (!beginner) await context.addInitScript(switchTipsOff);
    context.on("page", (page) => this.watch(page));
    return context.newPage();
  }

  watch(page) {
    page.on("pageerror", (error) => this.faults.push(error.stack || error.message));
    page.on("console", (line) => {
      if (line.type() === "error" && !NETWORK_NOISE.test(line.text())) this.faults.push(line.text());
    });
    page.on("request", (request) => {
      if (!OWN_HOSTS.includes(new URL(request.url()).hostname))
        this.faults.push(`Asked for ${request.url()}`);
    });
    page.on("response", (response) => {
      if (response.status() === 404 && response.url().includes("/assets/"))
        this.faults.push(`No ${response.url()}`);
    });
  }

  /** A new device at an address below the server's, such as "" or "r/CODE/tv". */
  async open(path, options) {
    const page = await this.device(options);
    await page.goto(path || ".");
    return page;
  }

  /** A browser that is the device with this token: the host of `server.createRoom()`, or a bot that it replaces. */
  async openAs({ code, token }, options) {
    const page = await this.device(options);
    await page.addInitScript(
      ([key, value]) => location.host && localStorage.setItem(key, value),
      [`sandglass:token:${code}`, JSON.stringify(token)],
    );
    await page.goto(`r/${code}`);
    await expect(page.locator(".room")).toBeVisible();
    return page;
  }

  /** A new device that takes a seat through the lobby. */
  async join(code, name, options) {
    const page = await this.open(`r/${code}`, options);
    await sitDown(page, name);
    return page;
  }

  /**
   * A socket bot, which takes a seat for each of `names`. With the room's `token` it is the host, and leaves
   * the door open, so that a test's latecomers needn't knock.
   */
  async bot({ code, token }, ...names) {
    const bot = await Bot.connect(this.server, code, token);
    this.bots.push(bot);
    if (bot.room.host && bot.lastId === 0) await bot.command("options", { locked: false });
    for (const name of names) await bot.command("sit", { name });
    return bot;
  }

  /** A socket bot that comes in as the TV window of the host's page does, with no knock. */
  async botBeside(page) {
    const code = page.url().match(/\/r\/(\w{6})/)[1];
    const token = await page.evaluate(
      (key) => JSON.parse(localStorage.getItem(key)),
      `sandglass:token:${code}`,
    );
    const bot = await Bot.connect(this.server, code, undefined, token);
    this.bots.push(bot);
    return bot;
  }

  async clear() {
    for (const bot of this.bots) bot.close();
    for (const context of this.contexts) await context.close();
  }
}

/** Takes a seat in the lobby, in any language. */
export async function sitDown(page, name) {
  const field = page.locator(".player-fields input");
  await field.fill(name);
  await field.press("Enter");
  await expect(field).toBeHidden();
}

export const test = base.extend({
  /** One program for all tests. A test that kills it needn't start it again. */
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await Server.start();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  table: async ({ browser, server }, use) => {
    if (!server.running) await server.run();
    const table = new Table(browser, server);
    await use(table);
    await table.clear();
    expect(table.faults).toEqual([]);
  },
});
