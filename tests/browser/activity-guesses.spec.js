// Guesses and clues under a finger: with the keyboard up, in a crowd, on a shared screen and far apart.
import {
  FOUR_DEVICES,
  openRoom,
  performing,
  playOnly,
  press,
  startTurn,
  typeLine,
} from "./support/activity.js";
import { CHILDS_PHONE, expect, expectAccessible, expectFits, test } from "./support/players.js";
import { button, dialog, takeOver } from "./support/room.js";

const PHONE = { screen: CHILDS_PHONE };
const accept = (scope, text) => scope.getByRole("button", { name: new RegExp(`^Accept .*: ${text}\\b`) });

test("with the keyboard up, describer and guesser see the guesses, the clues and the buttons", async ({
  table,
}) => {
  const { page, mate } = await performing(table, "describe", PHONE);
  const guesser = await takeOver(table, mate, PHONE);
  await typeLine(page, "it melts");
  await typeLine(guesser, "ice");
  for (const height of [380, 420, 460]) {
    for (const one of [page, guesser]) {
      await one.setViewportSize({ ...CHILDS_PHONE, height });
      await expect(one.locator(".act-line input")).toBeFocused();
      for (const part of [".act-line", ".act-guess", ".act-clues li", ".sand-timer"])
        await expect(one.locator(part)).toBeInViewport({ ratio: 0.99 });
      await expectFits(one);
    }
    for (const part of [button(page, "Guessed!"), page.locator(".act-term")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await button(page, "Partly right").tap();
  await expect(page.locator(".act-line input")).toBeFocused();

  for (let clue = 1; clue <= 10; clue++) await typeLine(page, `clue ${clue}`);
  await expect(guesser.locator(".act-clues li")).toHaveCount(11);
  await guesser.getByText("it melts").first().scrollIntoViewIfNeeded();
  await expect(guesser.locator(".act-clues li").last()).toBeInViewport();
  await expectAccessible(page);
});

test("guesses keep their places, a misspelling gets one, and all can be reached", async ({ table }) => {
  const { page, mate, rival, host } = await performing(table, "draw", { ...PHONE, points: 6 });
  const type = (bot, text) => bot.move("guess", { text, prompt: host.game.prompt });
  await type(mate, "iceman");
  const first = accept(page, "iceman");
  const place = await first.boundingBox();
  for (const text of ["snow", "man", ...Array.from({ length: 25 }, (_, index) => `thing ${index}`), "snowmn"])
    await type(rival, text);
  await expect(accept(page, "snowmn")).toBeVisible();
  expect(await first.boundingBox()).toEqual(place);

  await page.getByRole("button", { name: /^All guesses/ }).tap();
  const listed = dialog(page).locator(".act-guess bdi");
  await expect(listed).toHaveCount(29);
  await expect(listed.first()).toHaveText("snowmn");
  const top = await listed.first().boundingBox();
  await type(rival, "sonwman");
  await expect(listed.last()).toHaveText("sonwman");
  expect(await listed.first().boundingBox()).toEqual(top);
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);

  await page.touchscreen.tap(place.x + place.width / 2, place.y + place.height / 2);
  await expect(dialog(page)).toContainText("iceman");
  expect(host.game.phase).toBe("perform");
  await button(dialog(page), "Yes, it counts").tap();
  await host.until(({ game }) => game.result?.seat === mate.seat);
});

test("giving up asks first, and the result still lets a guess be accepted", async ({ table }) => {
  const { page, mate, host } = await performing(table, "draw", PHONE);
  await mate.move("guess", { text: "snowmn", prompt: host.game.prompt });
  await press(page, "Give up");
  await button(dialog(page), "Cancel").tap();
  expect(host.game.phase).toBe("perform");
  await press(page, "Give up");
  await button(dialog(page), "Give up").tap();
  await expect(page.locator(".act h2")).toHaveText("Nobody got it this time.");
  await accept(page, "snowmn").tap();
  await host.until(({ game }) => game.result.seat === mate.seat);
  await expectAccessible(page);
});

test("a refused clue leaves a shared screen at once", async ({ table }) => {
  const { page } = await performing(table, "describe", { devices: [FOUR_DEVICES.flat()] });
  const screen = () =>
    page.locator("#app").evaluate((app) => app.textContent + app.querySelector("input").value);
  await typeLine(page, "made of snow");
  await expect(page.getByRole("alert")).toHaveText("That gives it away. Say it another way.");
  expect(await screen()).not.toContain("snow");
  await typeLine(page, "not a postman");
  await expect(page.getByRole("alert")).toContainText("hiding in your clue");
  expect(await screen()).not.toContain("postman");
  await press(page, "No, send it");
  await expect(page.locator(".act-clues")).toHaveText("not a postman");
});

test("far apart and with no call, nothing asks for one room", async ({ table }) => {
  for (const mode of ["draw", "act", "describe"]) {
    const room = await openRoom(table, FOUR_DEVICES);
    await room.host.command("options", { remote: true });
    await playOnly(room.host, "snowman", mode, 4);
    const { performer, mate } = await startTurn(room);
    const pages = [await takeOver(table, performer), await takeOver(table, mate)];
    await expect(pages[0].locator(".act-actions button")).toHaveText([/./, "Hand over"]);
    await pages[0].locator(".act-main").tap();
    await expect(pages[1].locator(".act-invitation")).toHaveText("Type your guesses below.");
    for (const page of pages)
      expect(await page.locator(".act").innerHTML()).not.toMatch(/Call|called|Listen|Speak/);
  }
});

test("while someone acts, a TV shows the guesses, the track and who is next", async ({ table }) => {
  const room = await openRoom(table, FOUR_DEVICES, { modes: ["act"] });
  const { performer, mate } = await startTurn(room);
  await performer.move("begin");
  const tv = await table.open(`r/${room.code}/tv`, { screen: "tv" });
  await mate.until(({ game }) => game.may.guess);
  for (const text of ["qua", "que", "qui", "quo", "quu", "quy"]) await mate.move("guess", { text });
  await expect(tv.locator(".act-stages .act-guess")).toHaveCount(6);
  const [next] = FOUR_DEVICES[performer.game.next_performer];
  await expect(tv.locator(".act-line-up > p")).toHaveText(`Up next: ${next}`);
  await expect(tv.locator(".act-hopper")).toHaveCount(2);
  await expect(tv.locator(".act-track svg")).toHaveAccessibleName(/^Team Red: 25 spaces to go/);
});

test("on a phone on its side, the describer sees the guesses above the keyboard", async ({ table }) => {
  const { page, mate } = await performing(table, "describe", { screen: { width: 667, height: 180 } });
  for (const text of ["igloo", "penguin"]) await mate.move("guess", { text });
  const parts = [".act-term", ".act-line input", ".act-confirm button", ".act-guess:has-text('penguin')"];
  for (const part of parts) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});
