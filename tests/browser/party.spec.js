// What those who wait can do, and the ending.
import { readFileSync } from "node:fs";
import { decode, decodeFrames } from "modern-gif";
import { openRoom, playOnly, startTurn, typeLine } from "./support/activity.js";
import { activityPlayed, leglosPlayed } from "./support/played.js";
import { expect, expectAccessible, expectFits, test } from "./support/players.js";
import { button, dialog, takeOver } from "./support/room.js";

async function downloaded(page, action, scope = page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(scope, action).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test("the other team whispers and cheers, and a TV shows both", async ({ table }) => {
  const room = await openRoom(table, [["Fox"], ["Owl"], ["Bear"], ["Frog"]]);
  await playOnly(room.host, "snowman", "draw", 3);
  const { performer, mate, rival } = await startTurn(room);
  const other = room.bots.find((bot) => ![performer, mate, rival].includes(bot));
  const name = rival.room.seats.find(({ seat }) => seat === rival.seat).name;
  await performer.move("begin");
  await other.move("whisper", { text: "igloo" });
  const page = await takeOver(table, rival, { screen: "small" });
  const tv = await table.open(`r/${room.code}/tv`, { screen: "tv" });
  await typeLine(page, "snowman");
  await expect(page.getByPlaceholder("You whispered: snowman")).toBeVisible();

  const lane = await tv.locator(".cheer-lane").boundingBox();
  const game = await tv.locator(".room-main").boundingBox();
  expect(lane.x).toBeGreaterThanOrEqual(game.x + game.width - 1);
  await button(page, "Cheer").click();
  await button(page, "Wow!").click();
  await expect(tv.locator('.cheer-float img[src*="star-struck"]')).toBeVisible();
  await expectFits(page);
  await expectAccessible(page);

  await mate.move("guess", { text: "ball" });
  await performer.move("give_up");
  await expect(tv.locator(".act-whispers")).toHaveText(`${name} knew it!Others thought of “igloo”.`);
  const sideways = await takeOver(table, performer, { screen: "sideways" });
  await expect(sideways.locator(".act-whispers")).toBeVisible();
  expect((await sideways.locator(".act-reveal").boundingBox()).height).toBeGreaterThan(64);
  await room.host.command("options", { tv_text: false, cheers: false });
  await expect(tv.locator(".act-whispers")).toHaveText(`${name} knew it!`);
  await expect(page.locator(".cheer-tray")).toHaveCount(0);
  await button(page, "All whispers").click();
  await expect(dialog(page)).toContainText("igloo");
});

test("eight players are offered Everyone guesses beside the start button @long", async ({ table }) => {
  const { host, bots } = await openRoom(table, [["A", "B", "C", "D", "E", "F", "G"]]);
  const page = await takeOver(table, host, { screen: "small" });
  const offer = page.locator(".start-bar").getByRole("switch", { name: /Everyone guesses/ });
  await expect(page.locator(".act-mode-switches")).toBeAttached();
  await expect(offer).toHaveCount(0);
  await bots[0].command("sit", { name: "H" });
  await offer.click();
  await expectFits(page);
  await button(page, "Start").click();
  await expect(page.locator(".act-card")).toBeVisible();
  expect(bots[0].game.open).toBe(true);
  await expect(page.locator(".act")).not.toContainText("Open round");
});

test("awards come one by one, and a replay and the poster download over plain HTTP", async ({ table }) => {
  const { host, label } = await leglosPlayed(table);
  const page = await takeOver(table, host);
  await expect(page.locator(".ending-animals")).toHaveText("Owl");
  await expect(page.locator(".ending-praise")).toHaveText("Well played, Bear and Fox!");
  await expect(page.locator(".evening-rank")).toHaveText(["3 Owl", "2 Bear and Fox"]);
  await expect(page.locator(".award")).toHaveText(`BearSharp mindGuessed “${label}”.`);
  await button(page, "Previous award").click();
  await expect(page.locator(".award .wood-piece")).toHaveCount(6);
  await expectAccessible(page);

  const replay = await downloaded(page, "Share");
  expect(replay.name).toMatch(/^sandglass-.+\.gif$/);
  const { frames } = decode(new Uint8Array(replay.bytes).buffer);
  expect(new Set(frames.map(({ width, height }) => `${width} ${height}`)).size).toBeGreaterThan(4);
  await button(dialog(page), "Close").click();
  const poster = await downloaded(page, "Make our poster");
  expect(poster.bytes.subarray(1, 4).toString()).toBe("PNG");
});

test("a replay goes to the share sheet where there is one @long", async ({ table }) => {
  const { code } = await activityPlayed(table, "act", ["swimming"]);
  const page = await table.device();
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ name, type }] }) => Object.assign(window, { shared: [name, type] });
  });
  await page.goto(`r/${code}`);
  await button(page, "Gallery: 1 picture").click();
  await page.locator(".gallery-wall button").click();
  await button(dialog(page), "Share").click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual(["sandglass-swimming.gif", "image/gif"]);
});

for (const mode of ["draw", "act"]) {
  test(`the replay of a turn to ${mode} moves @long`, async ({ table }) => {
    const { code } = await activityPlayed(table, mode, ["swimming"]);
    const page = await table.open(`r/${code}`);
    await button(page, "Gallery: 1 picture").click();
    await page.locator(".gallery-wall button").click();
    const { bytes } = await downloaded(page, "Share", dialog(page));
    const frames = decodeFrames(new Uint8Array(bytes).buffer);
    expect(new Set(frames.map(({ data }) => Buffer.from(data).toString("latin1"))).size).toBeGreaterThan(2);
  });
}

test("a party's ending lists no missed words @long", async ({ table }) => {
  const room = await openRoom(table, [["Fox", "Owl", "Bear", "Frog"]]);
  await startTurn(room);
  for (const move of ["pass", "next"]) await room.host.move(move);
  await room.host.command("end");
  const page = await takeOver(table, room.host);
  await expect(page.locator(".act-standings")).toBeVisible();
  await expect(page.locator(".recap")).toHaveCount(0);
});
