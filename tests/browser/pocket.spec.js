// The pocket's windows, storage, updates and size.
import { statSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible, expectFits } from "./support/checks.js";
import { expectPhase, layStick, peek, pieces } from "./support/leglos.js";
import { sitDown } from "./support/players.js";
import {
  expectReadyOffline,
  gameBox,
  openFile,
  openTv,
  startOnThisDevice,
  storedRows,
  test,
} from "./support/pocket.js";
import { button, confirm, dialog, seatChip } from "./support/room.js";
import { FILE_URL } from "./support/static-host.js";

const FILE_BYTES = 6_000_000;
const PLAYABLE_BYTES = 950_000;

async function openLobby(page, name) {
  await button(gameBox(page, "Leg los!"), "More choices").click();
  await sitDown(page, name);
}

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(tab.locator(".room")).toBeVisible();
  return tab;
}

const storedNames = async (page) =>
  (await storedRows(page, "rooms")).flatMap(({ snapshot }) => snapshot.match(/Player \d|Robo \d/g));

test("the file is small enough to mail, and the site is playable within its size", async ({
  table,
  host,
}) => {
  expect(statSync(new URL(FILE_URL)).size).toBeLessThan(FILE_BYTES);
  const page = await table.device({ serviceWorkers: "block" });
  await page.goto(host.url);
  await startOnThisDevice(page, "Leg los!");
  await expect(button(page, "Turn the timer")).toBeVisible();
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  expect(host.served.some(({ path }) => path.includes("core"))).toBe(true);
  expect(host.bytes).toBeLessThanOrEqual(PLAYABLE_BYTES);
});

test("nothing is offered that needs a server, and the credits and the print kit are there", async ({
  table,
}) => {
  const page = await openFile(table, { screen: "small" });
  await expect(page.getByText("For more phones, or a call, you need a Sandglass server.")).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expectFits(page);
  await expectAccessible(page);
  await openLobby(page, "Player 1");
  await button(page, "Menu").click();
  await expect(button(dialog(page), "Close the room")).toBeVisible();
  await expect(page.getByText(/Copy link|Room code|one place|Lock the room|rescue code|Invite/i)).toHaveCount(
    0,
  );
  await button(dialog(page), "Close the room").click();
  await confirm(page, "Close the room");
  await page.getByRole("link", { name: "Start page" }).click();
  expect(await storedRows(page, "rooms")).toEqual([]);

  await page.getByRole("link", { name: "Credits" }).click();
  await expect(page.locator("pre")).toContainText(
    /Fluent Emoji.*Colin Percival.*GNU LESSER GENERAL PUBLIC.*Apache License\s+Version 2.0.*csv_parse/s,
  );
  await page.goBack();
  await page.getByLabel("Language").selectOption("de");
  await page.locator('a[href="#/print"]').click();
  await page.getByRole("radio", { name: "Activity Junior", exact: true }).click();
  await expect(page.locator(".print-card").nth(329)).toBeAttached();
  const file = {
    name: "a.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("Begriff;Art\nHüpfen;Pantomime", "latin1"),
  };
  await page.locator("input[type=file]").setInputFiles(file);
  await dialog(page).getByRole("radio", { name: "Hüpfen" }).click();
  await button(dialog(page), "1 Begriff nehmen").click();
  await expect(page.locator(".print-card")).toHaveText([/Hüpfen/]);
});

test("a preview that runs no script, as on an iPad, says what to do instead", async ({ table }) => {
  const page = await openFile(table, { javaScriptEnabled: false, screen: "tablet" });
  const advice = /a preview.*iPad.*on a laptop.*Vorschau/s;
  await expect(page.locator("#no-start")).toContainText(advice, { useInnerText: true });
  await expect(page.locator("#no-start")).not.toContainText(/too old|JavaScript/, { useInnerText: true });
});

test("a second tab takes the room over, and a tab that has missed this overwrites nothing", async ({
  table,
}) => {
  const first = await openFile(table);
  await openLobby(first, "Player 1");
  const second = await secondTab(first);
  await expect(first.getByRole("heading", { name: "Open in another tab" })).toBeVisible();
  await button(first, "Play here instead").click();
  await expect(second.getByRole("heading", { name: "Open in another tab" })).toBeVisible();

  await second.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await button(second, "Play here instead").click();
  await button(second, "Add a player here").click();
  await sitDown(second, "Player 2");
  await button(first, "Add a computer").click();
  await expect(first.getByRole("heading", { name: "Open in another tab" })).toBeVisible();
  expect(await storedNames(first)).toEqual(["Player 1", "Player 2"]);
});

test("a TV drives a hidden tab's clock, keeps the room when that tab closes, and hands it back", async ({
  table,
}) => {
  const page = await openFile(table, { screen: "tablet" });
  await button(page, "Play against the computer").click();
  const tv = await openTv(page);
  await button(page, "Turn the timer").tap();
  await layStick(page);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const clockMs = async () => (await storedRows(tv, "rooms"))[0].clockMs;
  const hiddenAtMs = await clockMs();
  await expect.poll(clockMs, { intervals: [100] }).toBeGreaterThan(hiddenAtMs + 1000);

  const address = page.url();
  await page.close();
  await expect(tv.getByRole("heading", { name: "Your game is safe" })).toBeVisible();
  const reopened = await tv.context().newPage();
  await reopened.goto(address.split("#")[0]);
  // Chromium sometimes drops what a file's first tab put in localStorage, and the start page's own link with it.
  await button(reopened, "All games").click();
  await dialog(reopened).getByRole("link", { name: "Leg los!" }).click();
  await expect(tv.getByRole("heading", { name: "Your game is safe" })).toBeHidden();
  await expect(tv.locator(".room")).toHaveAttribute("data-status", "online");
  await expectPhase(reopened, "build");
});

test("a TV bears a message from a page that has gone", async ({ table }) => {
  const page = await openFile(table, { screen: "tablet" });
  await openLobby(page, "Player 1");
  const tv = await openTv(page);
  await tv.evaluate(() => dispatchEvent(new MessageEvent("message", { data: { type: "hang_up", line: 1 } })));
  await page.reload();
  await button(page, "Add a computer").click();
  await expect(seatChip(tv, "Robo 1")).toBeVisible();
});

test("an open TV follows to the next game", async ({ table }) => {
  const page = await openFile(table);
  await startOnThisDevice(page, "Leg los!");
  const tv = await openTv(page);
  await page.evaluate(() => {
    location.hash = "#/";
  });
  await startOnThisDevice(page, "Activity Junior");
  await expect(tv.locator(".act")).toHaveAttribute("data-tv", "true");
  await page.locator(".act-main").tap();
  await expect(tv.locator(".act")).toHaveAttribute("data-phase", "perform");
});

test("a command is shown only once it is stored", async ({ table }) => {
  const page = await openFile(table);
  await openLobby(page, "Player 1");
  // A transaction that keeps asking holds up all later ones.
  await page.evaluate(async () => {
    const opening = indexedDB.open("sandglass");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const rooms = opening.result.transaction("rooms", "readwrite").objectStore("rooms");
    const ask = () => window.isReleased || rooms.count().addEventListener("success", ask);
    ask();
  });
  await button(page, "Add a computer").click();
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  await expect(page.locator(".seat-chip")).toHaveCount(1);
  await page.evaluate(() => {
    window.isReleased = true;
  });
  await expect(seatChip(page, "Robo 1")).toBeVisible();
  expect(await storedNames(page)).toEqual(["Player 1", "Robo 1"]);
});

test("blocked storage is said, and play goes on, with a TV that only its opener can reach", async ({
  table,
}) => {
  const page = await table.device({ screen: "small" });
  await page.context().addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "BroadcastChannel"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await page.goto(FILE_URL);
  await expect(page.getByRole("alert")).toContainText("This browser won't save your game.");
  await startOnThisDevice(page, "Leg los!");
  await button(page, "Got it").tap();
  const tv = await openTv(page);
  await button(page, "Turn the timer").tap();
  await peek(page);
  await layStick(page);
  await expect(pieces(tv)).toHaveCount(1);
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await expectFits(page);
});

test("full storage is said, play goes on, and all is stored once a game is deleted", async ({
  table,
  host,
}) => {
  const page = await table.device({ serviceWorkers: "block" });
  await page.goto(host.url);
  await startOnThisDevice(page, "Activity Junior");
  await page.goBack();
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    IDBObjectStore.prototype.delete = function (key) {
      IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  await openLobby(page, "Player 1");
  await expect(page.getByRole("alert")).toContainText("There is no space to save your game.");
  await button(page, "Make space").click();
  await expect(dialog(page).getByRole("link")).toHaveText([/^Activity Junior/]);
  await button(page, "Delete").click();
  await confirm(page, "Delete");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(seatChip(page, "Player 1")).toBeVisible();
  expect(await storedNames(page)).toEqual(["Player 1"]);
});

test("no game is deleted unasked, or lost with a dropped connection or a full localStorage", async ({
  table,
}) => {
  const page = await openFile(table);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await openLobby(page, "Player 1");
  const [room] = await storedRows(page, "rooms");
  await page.evaluate(async (row) => {
    const opening = indexedDB.open("sandglass");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const rooms = opening.result.transaction("rooms", "readwrite").objectStore("rooms");
    for (let age = 1; age <= 30; age++) rooms.put({ ...row, code: `OLD${age}`, usedAtMs: age });
  }, room);

  const later = await page.context().newPage();
  await page.close();
  await later.goto(FILE_URL);
  await expect(button(later, "All games")).toBeVisible();
  await button(later, "All games").click();
  await expect(dialog(later).getByRole("link")).toHaveCount(31);
  // Safari closes the connection behind the page's back.
  await later.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, given);
    };
  });
  await dialog(later).getByRole("link").first().click();
  await expect(seatChip(later, "Player 1")).toBeVisible();
  await expect(button(later, "Add a computer")).toBeVisible();
  await expect(later.getByRole("alert")).toHaveCount(0);
});

test("the start page asks for space before it has run out", async ({ table, host }) => {
  const page = await table.device({ serviceWorkers: "block" });
  await page.addInitScript(() => {
    StorageManager.prototype.estimate = async () => ({ usage: 95, quota: 100 });
  });
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText("Space for games is running out.");
  await expect(button(page, "Make space")).toBeVisible();
});

test("the site can be installed, and takes a new release only between games", async ({ table, host }) => {
  const page = await table.device();
  await page.goto(host.url);
  await expectReadyOffline(page);
  const devtools = await page.context().newCDPSession(page);
  const { manifest, errors } = await devtools.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], host.url, host.url]);
  await openLobby(page, "Player 1");

  host.served = [];
  host.edit = (text) => text.replace("<body", "<body data-second-release");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
    .toBe(true);
  await page.reload();
  await expect(seatChip(page, "Player 1")).toBeVisible();
  await expect(page.locator("[data-second-release]")).toHaveCount(0);

  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Start page" }).click();
  await expect(page.locator("[data-second-release]")).toHaveCount(1);
  await page.getByRole("link", { name: "Leg los!" }).click();
  await expect(seatChip(page, "Player 1")).toBeVisible();
  expect(new Set(host.served.map(({ path }) => path))).toEqual(new Set(["offline.js"]));
});
