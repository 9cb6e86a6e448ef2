// A teacher's lesson and a family's game, each from the first screen to the last.
import { readFileSync } from "node:fs";
import { sql } from "../program/support/database.js";
import { begin, confirmCall, giveUp, openRoom, press, showing } from "./support/activity.js";
import { importWorkbook } from "./support/lists.js";
import { CHILDS_PHONE, expect, expectAccessible, expectFits, sitDown, test } from "./support/players.js";
import { button, codeOf, dialog, names, seatChip, takeOver } from "./support/room.js";

const WORDS = { apple: "elma", bridge: "köprü", cloud: "bulut", dragon: "ejderha" };
const PUPILS = Array.from({ length: 29 }, (_, index) => `Pupil ${index + 1}`);

/** Moves the stored play clock on, instead of waiting. The room then comes back paused. */
async function letMinutesPass(server, code, minutes) {
  await server.kill("SIGTERM");
  sql(server.data, `UPDATE rooms SET clock_ms = clock_ms + ${minutes * 60_000} WHERE code = '${code}'`);
  await server.run();
}

/** Plays the turn on a shared device, and returns its term. */
async function playTurn(page, watcher, guessingTeam) {
  await watcher.until(({ game }) => game?.phase === "ready");
  const { game } = watcher;
  await showing(page, game);
  await page.locator(".act-secret.hold").focus();
  await page.keyboard.down("Space");
  const term = await page.locator(".act-term").textContent();
  await expect(page.locator(".act-hint")).toHaveText(WORDS[term]);
  await page.keyboard.up("Space");
  await begin(page, game);
  await showing(page, { ...game, phase: "perform" });
  await (guessingTeam === null ? giveUp(page) : confirmCall(page, game, guessingTeam));
  await watcher.until(() => watcher.game.phase === "result");
  await showing(page, watcher.game);
  await expect(page.locator(".act-hint")).toHaveText(WORDS[term]);
  await press(page, watcher.game.next_performer === null ? "Finish the game" : "Next turn");
  await watcher.until(() => watcher.game.phase !== "result");
  return term;
}

test("a teacher plays a timed lesson with a workbook and a pasted class, and then the missed words", async ({
  table,
}) => {
  test.slow();
  const room = await table.server.createRoom("activity");
  const teacher = await table.openAs(room, { screen: "tablet" });
  const projector = await table.open(`r/${room.code}/tv`, { screen: { width: 1280, height: 720 } });
  await sitDown(teacher, "Teacher");
  await importWorkbook(teacher, Object.entries(WORDS));
  await button(teacher, "A whole class").click();
  await teacher.getByLabel("Paste the class's names").fill(`Name\n${PUPILS.join("\n")}\n\n`);
  await button(teacher, "Pupil 3").click();
  await expectAccessible(teacher);
  await button(teacher, "Seat 28 players").click();
  await expect(dialog(teacher)).toHaveCount(0);
  await teacher.getByRole("button", { name: "More house rules" }).click();
  await button(teacher.getByRole("group", { name: "Time limit" }), "More").click();
  await dialog(teacher).getByRole("switch", { name: "Everyone guesses" }).click();
  await expectAccessible(teacher);
  await teacher.keyboard.press("Escape");
  let watcher = await table.bot({ code: room.code });
  await button(teacher, "Start").click();

  expect(names(watcher).sort()).toEqual(PUPILS.filter((name) => name !== "Pupil 3").sort());
  await expect(projector.locator(".act-class-teams bdi")).toHaveCount(28);
  await expect(projector.locator(".act-minutes")).toHaveText("5 min left");
  await expectFits(projector);
  const missed = [await playTurn(teacher, watcher, null)];

  await letMinutesPass(table.server, room.code, 5);
  watcher = await table.bot({ code: room.code, token: watcher.token });
  await expect(projector.locator(".act-minutes")).toHaveText("Last round!", { timeout: 15_000 });
  missed.push(await playTurn(teacher, watcher, null));
  for (const team of [2, 2]) await playTurn(teacher, watcher, team);
  await expect(projector.getByRole("heading", { name: "Team Green wins!" })).toBeVisible();
  await expect(projector.locator('.recap [data-guessed="false"] bdi')).toHaveText(missed);

  await button(teacher, "All words").click();
  const saving = teacher.waitForEvent("download");
  await button(dialog(teacher), "Save").click();
  const saved = readFileSync(await (await saving).path(), "utf8");
  for (const term of missed) expect(saved).toMatch(new RegExp(`${term}\\W+${WORDS[term]}\\W+missed`));
  await teacher.emulateMedia({ media: "print" });
  await expect(teacher.getByRole("row")).toHaveCount(5);
  await expect(teacher.locator(".room")).toBeHidden();
  await teacher.emulateMedia({ media: "screen" });
  await teacher.keyboard.press("Escape");

  await button(teacher, "Play the missed ones again").click();
  const replayed = [await playTurn(teacher, watcher, 0), await playTurn(teacher, watcher, 0)];
  expect(replayed.sort()).toEqual(missed.sort());
  await expect(projector.getByText("2 words played, and all guessed!")).toBeVisible();

  await teacher.goto(".");
  await button(teacher.getByRole("region", { name: "Activity Junior" }), "Play together").click();
  await button(teacher, "A whole class").click();
  await expect(button(teacher, "Seat 29 players")).toBeEnabled();
  expect(codeOf(teacher)).not.toBe(room.code);
});

test("a child who can't read plays a game with the family, by pictures", async ({ table }) => {
  const { host, bots } = await openRoom(table, [["Child"], ["Parent"]], {
    together: true,
    topics: ["animals"],
  });
  const [child, parent] = bots;
  const phone = await takeOver(table, child, { screen: CHILDS_PHONE });
  await phone.evaluate(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => text && window.spoken.push(text);
  });
  async function listen() {
    await button(phone, "Read it to me").click();
    return phone.evaluate(() => window.spoken.pop());
  }
  await seatChip(phone, "Child").click();
  await phone.getByRole("radio", { name: "Pictures" }).click();
  await host.until(({ room }) => room.seats[0].cards === "pictures");
  await phone.keyboard.press("Escape");
  await host.command("start");

  const picture = phone.locator(".act-card [data-term-picture]");
  await expect(picture.locator("*").first()).toBeAttached();
  const requests = [];
  phone.on("request", (request) => requests.push(request.url()));
  while (host.room.phase === "playing") {
    const { game } = host;
    if (game.performer === child.seat) {
      await showing(phone, game);
      const term = await phone.locator(".act-term").textContent();
      await expect(picture.locator("*").first()).toBeAttached();
      expect((await picture.boundingBox()).height).toBeGreaterThan(100);
      if (game.turn === 1) {
        expect(await listen()).toBe("Your turn to draw! No letters, no numbers, no talking.");
        await expectAccessible(phone);
      }
      expect(requests.join()).not.toContain(`/${await picture.getAttribute("data-term-picture")}-`);
      await begin(phone, game);
      await parent.until(() => parent.game.phase === "perform");
      await parent.move("guess", { text: term });
      await showing(phone, { ...game, phase: "result" });
      expect(await listen()).toBe(term);
    } else {
      await parent.until(() => parent.game.prompt === game.prompt);
      await parent.move("begin");
      await parent.move("award", { team: 0, guesser: child.seat });
    }
    await host.move("next");
  }
  await expect(phone.locator(".act-standings li")).toContainText("At the finish");
});

test("a secret term is read aloud only into headphones, and a saved word is no formula", async ({
  table,
}) => {
  const { host, bots } = await openRoom(table, [["Child"], ["Parent"]], { together: true, deck: "own" });
  await host.command("set_terms", { data: Buffer.from("=cmd(x)").toString("base64") });
  await host.command("cards", { seat: 0, cards: "easy" });
  const phone = await takeOver(table, bots[0]);
  await phone.evaluate(() => {
    speechSynthesis.speak = ({ text }) => text && Object.assign(window, { spoken: text });
  });
  await seatChip(phone, "Child").click();
  await phone.getByRole("switch", { name: "I have headphones on" }).click();
  await phone.keyboard.press("Escape");
  await host.command("start");
  await button(phone, "Read it to me").click();
  expect(await phone.evaluate(() => window.spoken)).toBe("=cmd(x)");

  await host.move("pass");
  await host.command("end");
  await button(phone, "All words").click();
  const saving = phone.waitForEvent("download");
  await button(phone, "Save").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain("'=cmd(x)");
});
