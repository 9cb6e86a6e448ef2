import { expect, expectAccessible, expectFits, sitDown, test } from "./support/players.js";
import { TestProxy } from "./support/proxy.js";
import { button, codeOf, dialog, names, seatChip } from "./support/room.js";
import { freePort, HOST, Server } from "./support/server.js";

const gameBox = (page, name) => page.getByRole("region", { name });

test("a room opens in one tap, and is found again by its code and from the start page @firefox", async ({
  table,
}) => {
  const host = await table.open("");
  await button(gameBox(host, "Leg los!"), "Play together").click();
  await sitDown(host, "Player 1");
  const code = codeOf(host);

  const guest = await table.open("");
  const field = guest.getByLabel("Got a room code?");
  await field.fill("abc");
  await field.press("Enter");
  await expect(guest.getByRole("alert")).toHaveText("A room code has 6 letters.");
  await field.fill(` ${code.toLowerCase()} `);
  await field.press("Enter");
  await sitDown(guest, "Player 2");
  await expect(seatChip(host, "Player 2")).toBeVisible();

  await host.goBack();
  await host.getByRole("link", { name: code }).click();
  await expect(seatChip(host, "Player 1")).toContainText("you · host");
});

test("the language follows the browser, then the switch, and missing rooms say what to do", async ({
  table,
}) => {
  const page = await table.open("", { locale: "de-AT", screen: "small" });
  await expect(page.getByLabel("Hast du einen Raumcode?")).toBeVisible();
  await expectFits(page);
  await expectAccessible(page);
  await page.getByLabel("Sprache").selectOption("en");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");

  await page.goto("r/BBBBBB");
  await expect(page.getByRole("heading", { name: "We can't find that room" })).toBeVisible();
  const { code } = await table.server.createRoom("activity");
  await page.goto("tv");
  await page.getByLabel("Room code").fill(`${table.server.url.replace(/^http:\/\/|\/$/g, "")}/tv/${code}`);
  await button(page, "Show").click();
  await expect(page.getByRole("heading", { name: "Scan to join in" })).toBeVisible();
});

test("one device: type the names and go", async ({ table }) => {
  const page = await table.open("", { screen: "tablet" });
  await button(gameBox(page, "Leg los!"), "Play on this device").click();
  await page.getByLabel("Name of player 1").fill("Player 1");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Name of player 2")).toBeFocused();
  await page.getByLabel("Name of player 2").fill("x".repeat(25));
  await expect(page.getByRole("alert")).toContainText("1 to 24 letters");
  await page.getByLabel("Name of player 2").fill("Player 2");
  await button(dialog(page), "Start").click();
  await expect(page.locator(".room")).toHaveAttribute("data-phase", "playing");
  const watcher = await table.botBeside(page);
  expect(names(watcher)).toEqual(["Player 1", "Player 2", "Robo 1"]);
  expect(watcher.room.settings.guessing).toBe("tap");

  await page.goBack();
  await button(gameBox(page, "Activity Junior"), "Play on this device").click();
  await expect(dialog(page)).toContainText("You play as one team");
  for (const number of [3, 4, 5]) {
    await button(dialog(page), "One more player").click();
    if (number < 5) await page.getByLabel(`Name of player ${number}`).fill(`Player ${number}`);
  }
  await button(dialog(page), "Start").click();
  await expect(page.locator(".room")).toHaveAttribute("data-phase", "playing");
  const { room } = await table.botBeside(page);
  expect(room.seats.map(({ team }) => team)).toEqual([0, 1, 0, 1]);
});

test("one tap starts a game against the computer, and a reload keeps the seat without storage", async ({
  table,
}) => {
  const page = await table.device();
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await page.goto(".");
  await button(page, "Play against the computer").click();
  await button(page, "Got it").click();
  await expect(button(page, "Turn the timer")).toBeVisible();
  await page.reload();
  await expect(button(page, "Turn the timer")).toBeVisible();
  await expect(page.locator("main")).toContainText(/Robo 1.*Robo 2/);
});

test("everything follows a public address with a sub-path", async ({ table }) => {
  const port = await freePort();
  const server = await Server.start(["--public-url", `http://${HOST}:${port}/spiele/`]);
  const proxy = await TestProxy.start(server, { port, prefix: "/spiele" });
  try {
    const page = await table.open(proxy.url);
    await button(gameBox(page, "Leg los!"), "Play together").click();
    await sitDown(page, "Player 1");
    await page.reload();
    await expect(seatChip(page, "Player 1")).toContainText("you");
    await expect(page.getByText(`${HOST}:${port}/spiele/r/${codeOf(page)}`, { exact: true })).toBeVisible();
    await expect(page.getByAltText("QR code")).not.toHaveJSProperty("naturalWidth", 0);
  } finally {
    proxy.stop();
    await server.stop();
  }
});
