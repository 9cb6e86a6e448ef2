// Calls between real browsers. `make test-call` runs them in a network namespace with only loopback.

import { readdirSync, readFileSync } from "node:fs";
import { giveUp } from "./support/activity.js";
import {
  callButton,
  caller,
  connectionsOf,
  expectFramesFrom,
  expectHeard,
  joinCall,
  liveSources,
  patiently,
  remoteRoom,
  shownWidth,
  test,
  toggle,
} from "./support/call.js";
import { expect, expectAccessible, expectFits } from "./support/players.js";
import { button, confirm, dialog, fromMenu } from "./support/room.js";

const NAMES = ["Fox", "Owl", "Bear", "Frog"];
const faceOf = (page, other) => page.locator(`.call-strip .call-face[data-device="${other.device}"]`);

/** A started game of Act turns. Returns its bots, the performer first. */
async function actingGame(table) {
  const bots = await remoteRoom(table, "activity", NAMES, { modes: ["act"] });
  await bots[0].command("start");
  const { performer } = bots[0].game;
  return [bots[performer], ...bots.filter((bot) => bot.seat !== performer)];
}

test("three devices see and hear each other, each after its own tap, and again after a restart", async ({
  table,
  server,
}) => {
  const pages = [];
  for (const bot of await remoteRoom(table, "leglos", NAMES.slice(0, 3)))
    pages.push(await caller(table, bot));
  const [fox, owl, bear] = pages;
  await joinCall(fox, { camera: true });
  await joinCall(owl, { camera: true });
  await expectFramesFrom(fox, 1);
  expect([await liveSources(bear), await connectionsOf(bear)]).toEqual([[], []]);

  await joinCall(bear, { camera: true });
  for (const page of pages) await expectFramesFrom(page, 2);
  await expectHeard(bear, fox);
  await expect(callButton(bear)).toHaveAccessibleName("Call: your microphone and camera are on");

  await server.kill();
  await expect(fox.locator(".connection-banner")).toBeVisible();
  const banner = await fox.locator(".connection-banner").boundingBox();
  expect((await callButton(fox).boundingBox()).x, "the red light stays in sight").toBeGreaterThanOrEqual(
    banner.x + banner.width,
  );
  await server.run();
  for (const page of pages) {
    await patiently.poll(() => page.evaluate(() => window.connections[0].signalingState)).toBe("closed");
  }
  for (const page of pages) {
    await patiently(page.locator('.call-face[data-state="connected"]')).toHaveCount(3);
    await expectFramesFrom(page, 2);
  }

  await callButton(bear).click();
  await expectAccessible(bear);
  await toggle(bear, "Hear the others").click();
  await expectHeard(bear, fox, false);
  expect(await liveSources(bear)).toEqual(["video"]);
  await button(bear, "Hang up").click();
  expect([await liveSources(bear), await connectionsOf(bear)]).toEqual([[], []]);
  await expect.poll(() => connectionsOf(fox)).toHaveLength(1);
});

test("the performer is large and inaudible during Act, on the TV too, and audible afterwards", async ({
  table,
}) => {
  const bots = await actingGame(table);
  const tv = await caller(table, bots[1], { tv: true, screen: "tablet", permissions: [] });
  const host = bots.find(({ room }) => room.host);
  await host.command("admit", await host.until(({ room }) => room.watchers[0]));
  const performer = await caller(table, bots[0]);
  const guesser = await caller(table, bots[1], { screen: "small" });
  await joinCall(performer);
  await joinCall(guesser);
  await joinCall(tv, { sound: false });
  await expectHeard(guesser, performer);

  await button(performer, "Act on camera").click();
  for (const page of [guesser, tv])
    expect(await shownWidth(page.locator(".act-video video"))).toBeGreaterThan(0);
  expect((await tv.locator(".act-video video").boundingBox()).width).toBeGreaterThan(400);
  await expect(guesser.locator(".call-strip")).toBeHidden();
  await expectFits(guesser);
  const voicePackets = async () => (await connectionsOf(guesser))[0].voicePackets;
  const before = await voicePackets();
  await expectHeard(guesser, performer, false);
  expect(await voicePackets(), "the listener does the silencing").toBeGreaterThan(before);
  await expectHeard(performer, guesser);

  await giveUp(performer);
  await expectHeard(guesser, performer);
  expect(await liveSources(performer), "the camera was on for the turn only").toEqual(["audio"]);
  expect(await liveSources(tv)).toEqual([]);
});

test("the artist is neither heard nor seen while building, and a kick ends a device's call", async ({
  table,
}) => {
  const [host, ...bots] = await remoteRoom(table, "leglos", NAMES);
  await host.command("configure", { settings: { first_artist: bots[0].seat } });
  const [artist, guesser] = [await caller(table, bots[0]), await caller(table, bots[1])];
  await joinCall(artist, { camera: true });
  await joinCall(guesser);
  await host.command("start");
  await shownWidth(faceOf(guesser, artist).locator("video"));

  await button(artist, "Turn the timer").click();
  await expect(faceOf(guesser, artist).locator("video")).toHaveCount(0);
  await expectHeard(guesser, artist, false);
  await host.command("pause");
  await shownWidth(faceOf(guesser, artist).locator("video"));
  await expectHeard(guesser, artist);

  await host.command("kick", { seat: bots[0].seat });
  await expect.poll(() => liveSources(artist)).toEqual([]);
  await expect.poll(() => connectionsOf(guesser)).toEqual([]);
});

test("a watcher gets no media until the host lets it in, is shown to all, and loses it on removal", async ({
  table,
}) => {
  const bots = await remoteRoom(table, "leglos", NAMES.slice(0, 2));
  const [host, child] = [await caller(table, bots[0]), await caller(table, bots[1])];
  const watcher = await caller(table, bots[0], { tv: true });
  await joinCall(child, { camera: true });
  await callButton(watcher).click();
  await button(watcher, "Join without sound").click();
  await expect(dialog(watcher)).toContainText("The host is asked first.");
  await button(host, "Knock, knock!").click();
  await expect(dialog(host)).toContainText("Guest 3's device asks to join the call.");
  await button(host, "No").click();
  await expect(watcher.getByRole("alert")).toContainText("The host has said no to the call.");
  await expect(button(host, "Knock, knock!")).toBeHidden();
  expect([await connectionsOf(watcher), await connectionsOf(child)]).toEqual([[], []]);

  await fromMenu(host, "Who can come in");
  const row = host.locator(".door-list li", { hasText: "Guest 3" });
  await button(row, "Let into the call").click();
  await expect(button(row, "Out of the call")).toBeVisible();
  await button(watcher, "Join without sound").click();
  await expect(child.getByRole("alert")).toHaveText("Guest 3 is in the call now.");
  await expect(child.locator(".call-strip .call-name")).toHaveText(["Owl", "Guest 3"]);
  await expectFramesFrom(watcher, 1);

  await button(row, "Out of the call").click();
  await expect(watcher.getByRole("alert")).toContainText("The host has said no to the call.");
  await expect(child.locator(".call-strip .call-name")).toHaveText(["Owl"]);
  expect([await connectionsOf(watcher), await connectionsOf(child)]).toEqual([[], []]);

  await button(row, "Let into the call").click();
  await expect(button(row, "Out of the call")).toBeVisible();
  await button(watcher, "Join without sound").click();
  await expectFramesFrom(watcher, 1);
  // A watcher whose page won't hang up is cut off by the others.
  await watcher.evaluate(() => {
    RTCPeerConnection.prototype.close = () => {};
  });
  await button(row, "Remove").click();
  await confirm(host, "Remove");
  await expect(child.locator(".call-strip .call-name")).toHaveText(["Owl"]);
  expect(await connectionsOf(child)).toEqual([]);
});

test("past eight devices only the performer sends", async ({ table }) => {
  const bots = await actingGame(table);
  const host = bots.find(({ room }) => room.host);
  for (let extra = 0; extra < 7; extra++) {
    const watcher = await table.bot({ code: host.room.code });
    await host.command("admit", { device: watcher.room.device });
    watcher.send({ type: "call_join" });
  }
  const [performer, guesser] = [await caller(table, bots[0]), await caller(table, bots[1])];
  await joinCall(performer, { camera: true });
  await joinCall(guesser, { camera: true });
  await expectFramesFrom(guesser, 1);
  await expectHeard(guesser, performer);
  expect(await connectionsOf(guesser)).toHaveLength(1);
  await expect(guesser.locator(".call-strip .call-name").last()).toHaveText("8 more");
  await callButton(guesser).click();
  await expect(dialog(guesser).locator(".call-face")).toHaveCount(9);
  expect(
    (await connectionsOf(performer)).filter(({ frames, voicePackets }) => frames + voicePackets),
  ).toEqual([]);
});

test("a relay-only call fails with a reason, and comes up once the recipe's coturn runs", async ({
  table,
  publicServer,
}) => {
  const bots = await remoteRoom(table, "leglos", NAMES.slice(0, 2));
  const [fox, owl] = [await caller(table, bots[0]), await caller(table, bots[1])];
  await fox.clock.install();
  await joinCall(fox, { camera: true });
  await joinCall(owl, { camera: true });
  await expect.poll(() => connectionsOf(fox)).toHaveLength(1);
  await fox.clock.fastForward(12_000);
  await callButton(fox).click();
  await patiently(dialog(fox).getByRole("alert").first()).toContainText(/No connection to Owl.*relay/);
  await button(fox, "Done").click();
  await button(fox, "Add a computer").click();
  await expect(owl.locator(".seat-chip")).toHaveCount(3);

  await publicServer.startRelay();
  for (const page of [fox, owl]) {
    await expectFramesFrom(page, 1);
    expect((await connectionsOf(page))[0].route).toBe("relay");
  }
  await expect(fox.locator('[data-state="failed"]')).toHaveCount(0);
});

test("a refused camera falls back to the puppet", async ({ table }) => {
  const [bot, watcher] = await actingGame(table);
  const performer = await caller(table, bot, { permissions: ["microphone"] });
  await joinCall(performer);
  await button(performer, "Act on camera").click();
  await expect(performer.getByText("No camera, so the puppet acts for you!")).toBeVisible();
  await expect(performer.locator(".act-puppet")).toBeVisible();
  await watcher.until(({ game }) => game.phase === "perform" && game.medium === "screen");
  await expect(callButton(performer)).toHaveAccessibleName("Call: your microphone is on");
  await callButton(performer).click();
  await expect(dialog(performer).getByText("The camera isn't allowed")).toBeVisible();
});

test("plain HTTP offers the secure address, and the seat and the host's role come along", async ({
  table,
  server,
}) => {
  const [host] = await remoteRoom(table, "leglos", ["Fox"]);
  const page = await caller(table, host, { baseURL: server.url, screen: "small", locale: "de" });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await callButton(page).click();
  await expect(dialog(page)).toContainText("nur auf einer sicheren Adresse");
  await expectFits(page);
  await button(page, "Dorthin wechseln").click();
  await expect(page).toHaveURL(`${server.secureUrl}r/${host.room.code}`);
  await expect(page.locator(".lobby-settings")).toBeVisible();
  await page.reload();
  await callButton(page).click();
  await expectAccessible(page);
  await button(page, "Mitreden").click();
  await expect(dialog(page).locator(".call-name")).toHaveText("Fox");
  await expectFits(page);
  expect(requests.filter((url) => url.includes(host.token))).toEqual([]);
});

test("a room stays playable when the call's code doesn't arrive", async ({ table }) => {
  const [host] = await remoteRoom(table, "leglos", ["Fox"]);
  await host.command("options", { remote: false });
  const page = await caller(table, host);
  const isTheCall = (name) => readFileSync(`build/web/assets/${name}`).includes("RTCPeerConnection");
  const script = readdirSync("build/web/assets")
    .filter((name) => name.endsWith(".js"))
    .find(isTheCall);
  await page.route(`**/assets/${script}`, (route) => route.abort());
  await page.getByRole("switch", { name: "We're not all in one place" }).click();
  await expect(page.getByText("The call didn't load")).toBeVisible();
  await button(page, "Add a computer").click();
  await expect(page.locator(".seat-chip")).toHaveCount(2);
});
