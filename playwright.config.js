import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { HOST } from "./tests/browser/support/server.js";

/** The system's own browsers are used, so that the tests download nothing. */
function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const WHOLE_CHROMIUM = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");

const CALL_SPEC = "call.spec.js";
const ENGINES_SPEC = "engines.spec.js";

const chromium = {
  name: "chromium",
  testIgnore: [CALL_SPEC, ENGINES_SPEC],
  use: {
    browserName: "chromium",
    launchOptions: {
      // The shell builds no window around each page, which is much of a test's time.
      executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? WHOLE_CHROMIUM,
      args: [
        `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
        "--disable-background-networking",
        "--disable-component-update",
        "--no-proxy-server",
      ],
    },
  },
};

/** Firefox runs the tests that are tagged `@firefox`. */
const firefox = {
  name: "firefox",
  grep: /@firefox/,
  use: {
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: {
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
      firefoxUserPrefs: {
        "network.dns.localDomains": HOST,
        "network.dns.forceResolve": "127.0.0.1",
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "dom.security.https_first": false,
        "ui.prefersReducedMotion": 1,
      },
    },
  },
};

/** Playwright can't drive these browsers, so the spec starts them through WebDriver, by the project's name. */
const webkit = { name: "webkit", testMatch: ENGINES_SPEC };
const oldFirefox = { name: "firefox-102", testMatch: ENGINES_SPEC };

/** Calls run apart, inside scripts/loopback-only.sh, with a fake camera and microphone. */
const call = {
  name: "call",
  testMatch: CALL_SPEC,
  outputDir: "test-results/call",
  timeout: 240_000,
  // A call's video takes both cores.
  workers: 1,
  use: {
    browserName: "chromium",
    actionTimeout: 45_000,
    launchOptions: {
      executablePath: WHOLE_CHROMIUM,
      args: [
        ...chromium.use.launchOptions.args,
        "--use-fake-device-for-media-stream=fps=5",
        "--deny-permission-prompts",
        "--allow-loopback-in-peer-connection",
        "--disable-features=WebRtcHideLocalIpsWithMdns",
      ],
    },
  },
};

/** Every screen at every size. Only the call's need the whole browser, for its camera. */
const tour = {
  name: "tour",
  testDir: "tests/tour",
  testIgnore: CALL_SPEC,
  outputDir: "test-results/tour",
  timeout: 600_000,
  use: chromium.use,
};
const callTour = { ...tour, name: "tour-of-the-call", testIgnore: [], testMatch: CALL_SPEC, use: call.use };

function projects() {
  if (process.env.LOOPBACK_ONLY) return [call, tour, callTour];
  return process.env.OLD_FIREFOX ? [oldFirefox] : [chromium, firefox, webkit];
}

export default defineConfig({
  testDir: "tests/browser",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // A test waits for a third of its time, so three fill two cores.
  workers: 3,
  fullyParallel: true,
  // Real timers run on two busy cores. A test that needs its second try is listed as flaky, to be mended.
  retries: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { actionTimeout: 15_000 },
  projects: projects(),
});
