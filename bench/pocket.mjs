// The pocket's size, and its start in a fresh browser profile with the CPU slowed 4 times.
import { statSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { FILE_URL, StaticHost } from "../tests/browser/support/static-host.js";
import { medians } from "./harness.mjs";

const browser = await chromium.launch(config.projects[0].use.launchOptions);

/** When an element first showed, on the page's own clock. */
async function shownAtMs(
  /** @type {import("@playwright/test").Page} */ page,
  /** @type {string} */ selector,
) {
  return (
    await page.waitForFunction((it) => document.querySelector(it) && performance.now(), selector)
  ).jsonValue();
}

/** @returns {Promise<import("./harness.mjs").Figures>} */
async function start(/** @type {string} */ url) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, locale: "en-GB" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url, { waitUntil: "commit" });
  const firstScreenMs = await shownAtMs(page, ".game-box button");
  const tappedAtMs = await page.getByText("Play against the computer").evaluate((button) => {
    button.click();
    return performance.now();
  });
  const gameMs = (await shownAtMs(page, ".wood-board")) - tappedAtMs;
  await page.close();
  return { firstScreenMs, gameMs };
}

/** What the site's host has sent once `isDone` resolves. */
async function wireKilobytes(
  /** @type {"allow" | "block"} */ serviceWorkers,
  /** @type {(page: import("@playwright/test").Page) => Promise<unknown>} */ isDone,
) {
  const page = await browser.newPage({ serviceWorkers, locale: "en-GB" });
  host.served = [];
  await page.goto(host.url);
  await isDone(page);
  await page.close();
  return (host.bytes / 1000).toFixed(0);
}

const host = await StaticHost.start();
const playable = await wireKilobytes("block", async (page) => {
  await page.getByText("Play against the computer").click();
  await page.locator(".wood-board").waitFor();
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
});
const whole = await wireKilobytes("allow", (page) => page.getByText("with no internet").waitFor());
console.log(`Site: playable after ${playable} KB on the wire, offline after ${whole} KB`);
console.log(`File: ${(statSync(new URL(FILE_URL)).size / 1e6).toFixed(2)} MB (target 6)`);

const starts = await medians([() => start(host.url), () => start(FILE_URL)]);
for (const [index, { firstScreenMs, gameMs }] of starts.entries()) {
  console.log(
    `${["Site", "File"][index]}: first screen after ${firstScreenMs.toFixed(0)} ms (target 2000),`,
    `a game ${gameMs.toFixed(0)} ms after the tap`,
  );
}
await browser.close();
host.stop();
