// A guest's first visit, from a cold cache to a lobby that takes a name, on a slow line.
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { HOST } from "../tests/browser/support/server.js";
import { medians, startServer } from "./harness.mjs";

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

const server = await startServer("sandglass");
const browser = await chromium.launch(config.projects[0].use.launchOptions);

/** @returns {Promise<import("./harness.mjs").Figures>} */
async function visit() {
  const request = { method: "POST", body: '{"game":"leglos"}' };
  const { code } = await (await fetch(`http://127.0.0.1:${server.port}/api/rooms`, request)).json();
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const network = await page.context().newCDPSession(page);
  let bytes = 0;
  network.on("Network.loadingFinished", (event) => {
    bytes += event.encodedDataLength;
  });
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto(`http://${HOST}:${server.port}/r/${code}`, { waitUntil: "commit" });
  const ready = await page.waitForFunction(
    () => document.querySelector(".player-fields input") && performance.now(),
  );
  const readyMs = await ready.jsonValue();
  await page.waitForLoadState("networkidle");
  await page.close();
  return { bytes, readyMs };
}

const [{ bytes, readyMs }] = await medians([visit]);
console.log(`First visit: ${(bytes / 1000).toFixed(0)} KB on the wire, lobby after ${readyMs.toFixed(0)} ms`);
await browser.close();
await server.stop();
