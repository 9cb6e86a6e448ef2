import { readFileSync } from "node:fs";
import { activityPlayed, HOUSE, LONG_NAME, leglosPlayed } from "./support/played.js";
import { expect, expectAccessible, expectFits, test } from "./support/players.js";
import { button, confirm, dialog, takeOver } from "./support/room.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const RED_INK = [0xd9, 0x38, 0x2e];
const BLUE_INK = [0x1f, 0x6f, 0xd6];
const SMALL_DISK = [0xf2, 0x55, 0x3f];

/** Which of `colors` a canvas or a PNG has. Runs in the page. */
async function findColors(canvas, { colors, png }) {
  const bytes = png && Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const source = bytes ? await createImageBitmap(new Blob([bytes])) : canvas;
  const context = new OffscreenCanvas(source.width, source.height).getContext("2d");
  context.drawImage(source, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, source.width, source.height).data.buffer);
  return colors.map((color) => pixels.includes(new Uint32Array(new Uint8Array([...color, 255]).buffer)[0]));
}

/** Presses a button, and tells the saved picture's name, its shape, and which of `colors` it has. */
async function save(page, action, colors) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(dialog(page), action).click()]);
  const png = readFileSync(await download.path());
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  return {
    name: download.suggestedFilename(),
    wide: png.readUInt32BE(16) > 1.5 * png.readUInt32BE(20),
    colors: await page.locator("body").evaluate(findColors, { colors, png: png.toString("base64") }),
  };
}

/** A TV shows the pictures after the awards. They are held first, so that none goes by itself between two steps. */
async function skipAwards(tv) {
  const controls = tv.locator(".ceremony-controls button");
  await controls.first().click();
  while (await tv.locator(".award").count()) await controls.last().click();
}

/** Stops the page's clock, so that a replay can be looked at step by step. */
async function stopTime(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

test("drawings show with their credits, replay, and save over plain HTTP", async ({ table }) => {
  const { code, host, turns } = await activityPlayed(table, "draw", [MARKUP, "snowman"]);
  const page = await table.open(`r/${code}`, { screen: "small" });
  await button(page, "Gallery: 2 pictures").click();
  await expect(page.locator(".gallery-wall li")).toHaveText([
    `${turns[0].term} Drawn by ${turns[0].maker} Guessed by ${turns[0].guesser}`,
    `${turns[1].term} Drawn by ${turns[1].maker} Nobody guessed it`,
  ]);
  await expectFits(page);
  await expectAccessible(page);
  const colors = [RED_INK, BLUE_INK, SMALL_DISK];
  const sheet = await save(page, "Save all as one sheet", colors);
  expect(sheet).toEqual({ name: "sandglass-Gallery.png", wide: true, colors: [true, true, false] });

  await page.getByRole("button", { name: /^snowman/ }).click();
  const single = await save(page, "Save picture", colors);
  expect(single).toEqual({ name: "sandglass-snowman.png", wide: false, colors: [true, true, false] });
  await expectFits(page);
  await expectAccessible(page);

  await host.command("rematch");
  await expect(page.locator(".lobby")).toBeVisible();
  await expect(dialog(page)).toContainText("snowman");
  await page.keyboard.press("ArrowRight");
  await expect(dialog(page)).toContainText(MARKUP);

  const inks = () =>
    dialog(page)
      .locator("canvas")
      .evaluate(findColors, { colors: [RED_INK, BLUE_INK] });
  await stopTime(page);
  await button(dialog(page), "Replay").click();
  await page.clock.runFor(700);
  await expect.poll(inks).toEqual([true, false]);
  await page.clock.runFor(2000);
  await expect.poll(inks).toEqual([true, true]);

  await host.command("start");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
});

test("a picture that the host removes leaves every gallery and the TV", async ({ table }) => {
  const { code, host, turns } = await activityPlayed(table, "draw", ["snowman", "volcano"]);
  const [wiped, kept] = turns.map(({ term }) => term);
  const [page, guest] = [await takeOver(table, host), await table.open(`r/${code}`)];
  const tv = await table.open(`r/${code}/tv`, { screen: "tv" });
  await skipAwards(tv);
  await button(tv, "Stay on this picture").click();
  for (const each of [page, guest]) {
    await button(each, "Gallery: 2 pictures").click();
    await each.getByRole("button", { name: new RegExp(`^${wiped}`) }).click();
  }
  await expect(button(guest, "Replay")).toBeVisible();
  await expect(button(guest, "Remove")).toBeHidden();
  await button(page, "Remove").click();
  await confirm(page, "Remove");
  await expect(guest.locator(".gallery-wall li")).toContainText([kept]);
  await expect(dialog(guest).getByText(wiped)).toHaveCount(0);
  expect((await save(guest, "Save all as one sheet", [RED_INK])).wide).toBe(false);
  await expect(tv.locator(".gallery-show")).toContainText(new RegExp(`${kept}.*Picture 1 of 1`));

  await page.reload();
  await button(page, "Play again").click();
  await button(page, "Gallery: 1 picture").click();
  await expect(button(page, "Save all as one sheet")).toBeEnabled();
});

test("the gallery keeps every game's scores, words and pictures, but none that was wiped in play", async ({
  table,
}) => {
  const { host, turns } = await activityPlayed(table, "draw", ["snowman", "volcano"]);
  const maker = host.room.seats.find(({ name }) => name === turns[0].maker).seat;
  await host.command("switch_game", { game: "leglos" });
  await host.command("configure", { settings: { first_artist: maker, guessing: "aloud" } });
  await host.command("start");
  await host.move("begin", { seat: maker });
  for (const piece of HOUSE) await host.move("lay", { ...piece, seat: maker });
  await host.move("skip", { seat: maker });
  await host.move("peeked", { seat: maker });
  for (const piece of HOUSE.slice(0, 3)) await host.move("lay", { ...piece, seat: maker });
  await host.command("pause");

  const page = await takeOver(table, host);
  await button(page, "Menu").click();
  await button(page, "Wipe a picture").click();
  await expect(dialog(page).locator(".wood-piece")).toHaveCount(9);
  await button(page, "Wipe it").first().click();
  await confirm(page, "Wipe it");
  await button(page, "Menu").click();
  await button(page, "End the game").click();
  await confirm(page, "End the game");

  await button(page, "Gallery: 3 pictures").click();
  await expect(page.locator(".gallery-wall .wood-piece")).toHaveCount(3);
  await page.getByRole("button", { name: /^Game 2: Leg los!/ }).click();
  await page.getByRole("button", { name: /^Game 1: Activity/ }).click();
  await expect(page.locator(".gallery-scores li").first()).toContainText(/3 spaces$/);
  await expect(page.locator(".gallery-wall li")).toHaveCount(2);
  await expectFits(page);
  await expectAccessible(page);
  await button(page, "2 words played, 1 missed").click();
  await expect(page.locator(".recap-table tbody tr").first()).toHaveText(`${turns[1].term} missed`);
});

test("a rename reaches a gallery that is open, and stays when the player has left", async ({ table }) => {
  const { code, host } = await leglosPlayed(table);
  const page = await table.open(`r/${code}`);
  await button(page, "Gallery: 1 picture").click();
  await expect(page.locator(".gallery-wall li")).toContainText("Built by Owl Guessed by Bear and Fox");
  await host.command("rename", { seat: 0, name: "Anna" });
  await host.command("rename", { seat: 1, name: "Ben" });
  await host.command("leave", { seat: 1 });
  await expect(page.locator(".gallery-wall li")).toContainText("Built by Anna Guessed by Ben and Fox");
  await expect(dialog(page)).not.toContainText(/Owl|Bear/);
});

test("a picture that is refused as too fast is asked for again", async ({ table }) => {
  const { code, label } = await leglosPlayed(table);
  const page = await table.device();
  let asked = 0;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      if (!text.includes("get_picture") || ++asked > 1) return server.send(text);
      socket.send(JSON.stringify([{ type: "error", code: "too_fast", reason: "too_fast", message: "" }]));
    });
  });
  await page.goto(`r/${code}`);
  await button(page, "Gallery: 1 picture").click();
  await expect(page.locator(".gallery-wall li")).toContainText([label]);
  expect(asked).toBe(2);
});

test("a stick picture is laid again piece by piece, and saves", async ({ table }) => {
  const { code, label } = await leglosPlayed(table);
  const page = await table.open(`r/${code}`, { screen: "sideways" });
  await button(page, "Gallery: 1 picture").click();
  await button(page, `${label} Built by Owl Guessed by Bear and Fox`).click();
  const pieces = dialog(page).locator(".wood-piece");
  await expect(pieces).toHaveCount(6);
  await expectFits(page);
  await expect(dialog(page).locator(".gallery-art")).toBeInViewport({ ratio: 0.99 });
  expect((await save(page, "Save picture", [SMALL_DISK, RED_INK])).colors).toEqual([true, false]);

  await stopTime(page);
  await button(dialog(page), "Replay").click();
  await page.clock.runFor(1200);
  await expect(pieces).toHaveCount(2);
  await page.clock.runFor(2000);
  await expect(pieces).toHaveCount(6);
});

test("the gallery fills up after a lost connection, and saves", async ({ table, server }) => {
  const { code, host, label } = await leglosPlayed(table);
  // The ending would fetch the picture at once, as one of the best.
  await host.command("rematch");
  const page = await table.open(`r/${code}`);
  const open = button(page, "Gallery: 1 picture");
  await expect(open).toBeVisible();
  await page.waitForLoadState("networkidle");
  await server.kill();
  await open.click();
  await expect(dialog(page).getByRole("status")).toHaveText("The pictures are on their way …");
  await server.run();
  await expect(page.locator(".gallery-wall li")).toContainText([label]);
  expect((await save(page, "Save all as one sheet", [SMALL_DISK])).colors).toEqual([true]);
});

test("a TV shows the puppet's acts by itself, and asks for one at a time", async ({ table }) => {
  const terms = ["Schwimmen", "Donaudampfschifffahrtskapitän spielen", "Tanzen"];
  const { code, turns } = await activityPlayed(table, "act", terms, "de");
  const page = await table.device({ screen: "tv" });
  const traffic = [];
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => payload.includes('"get_picture"') && traffic.push("ask"));
    socket.on("framereceived", ({ payload }) => /"type": ?"picture"/.test(payload) && traffic.push("get"));
  });
  await page.goto(`r/${code}/tv`);
  await skipAwards(page);
  const show = page.getByRole("region", { name: "Galerie" });
  await expect(show).toContainText(`${turns[1].term} Vorgespielt von ${turns[1].maker} Nicht erraten`);
  await button(show, "Bei diesem Bild bleiben").click();
  await expect(show).toContainText("Bild 2 von 3");
  expect(traffic).toEqual(["ask", "get", "ask", "get", "ask", "get"]);
  await expect(show).toBeInViewport({ ratio: 0.99 });
  await expectFits(page);
  await expectAccessible(page);
});

test("a TV has room for a picture beside six long names", async ({ table }) => {
  const names = [1, 2, 3, 4, 5, 6].map((number) => `${LONG_NAME.slice(0, -1)}${number}`);
  const { code } = await leglosPlayed(table, names, "de");
  const page = await table.open(`r/${code}/tv`, { screen: "tv" });
  await expect(page.locator(".award .wood-piece")).toHaveCount(6);
  await expect(page.locator(".ending-table")).toBeInViewport({ ratio: 0.99 });
  await skipAwards(page);
  await expect(page.locator(".gallery-show .wood-piece")).toHaveCount(6);
  await expect(page.locator(".ending-standings")).toContainText(names[5]);
  await expect(page.locator(".ending-table")).toBeInViewport({ ratio: 0.99 });
});
