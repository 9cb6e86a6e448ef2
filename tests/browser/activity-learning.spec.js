// One list over three weeks, and at home.
import { readFileSync } from "node:fs";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { begin, confirmCall, giveUp, press, showing } from "./support/activity.js";
import { SHORT } from "./support/length.js";
import { chooseDeck, importWorkbook, pickFile } from "./support/lists.js";
import { CHILDS_PHONE, expect, expectAccessible, test } from "./support/players.js";
import { openFile } from "./support/pocket.js";
import { button, codeOf, dialog } from "./support/room.js";
import { mouseSwipe } from "./support/touch.js";
import { VOCABULARY } from "./support/vocabulary.js";

const LAPTOP = { width: 1366, height: 657 };
const PROJECTOR = { width: 1280, height: 720 };
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const WORD_COUNT = SHORT ? 10 : 30;
const PUPILS = Array.from({ length: SHORT ? 8 : 24 }, (_, index) => `Pupil ${index + 1}`);

const openLesson = (page) => page.getByRole("button", { name: "Learn these words" }).click();
const termsAt = (page, stage) => dialog(page).locator(`section[data-stage="${stage}"] li > :first-child`);

/** Reads the code off a screenshot, askew, blurred and pale, as a camera would off the wall. */
async function scan(page) {
  // Left alone, it would fetch this file from the internet.
  const wasmBinary = readFileSync("node_modules/zxing-wasm/dist/reader/zxing_reader.wasm");
  prepareZXingModule({ overrides: { wasmBinary } });
  await page.locator("main").evaluate(({ style }) => {
    style.transform = "perspective(1500px) rotateY(15deg) rotate(3deg) scale(0.85)";
    style.filter = "blur(1px) contrast(0.5)";
  });
  const [code] = await readBarcodes(await page.screenshot({ type: "jpeg", quality: 50 }));
  return code?.text;
}

async function answer(page, text) {
  await page.getByLabel("Type the word").fill(text);
  await page.keyboard.press("Enter");
}

/** A word that is out stays for a moment, whatever is pressed. */
async function goOn(page) {
  await expect(async () => {
    await button(page, "Next").click({ timeout: 2000 });
    await expect(page.locator(".practice-remark[data-outcome]")).toHaveCount(0, { timeout: 300 });
  }).toPass();
}

const listFile = (...rows) => Buffer.from(["Sandglass 1\ten\tWeek 1", ...rows].join("\n"));

test("forty words with hints go home by a code that scans from a projector", async ({ table }) => {
  const teacher = await table.openAs(await table.server.createRoom("activity"), { screen: PROJECTOR });
  await importWorkbook(teacher, VOCABULARY);
  await openLesson(teacher);
  await button(teacher, "Practice at home").click();
  await expect(teacher.locator(".practice-qr")).toBeVisible();
  const opening = teacher.context().waitForEvent("page");
  await teacher.getByRole("link", { name: "Show it large" }).click();
  const wall = await opening;
  await expect(wall.locator(".practice-qr")).toBeVisible();
  const address = await scan(wall);
  const link = new URL(address).hash;
  const pupil = await table.open(link.slice(0, -9), { screen: CHILDS_PHONE });
  await expect(pupil.getByRole("alert")).toContainText("cut off or damaged");
  await pupil.goto(link);
  await expect(pupil.locator(".progress-stages li")).toHaveCount(40);
  await expect(button(pupil, "Practise 10 words")).toBeVisible();

  await button(pupil, "My lists").click();
  await pickFile(pupil, "Pick a file", "a.txt", listFile("because\t<b>weil</b>", "although\tobwohl\tthough"));
  await button(pupil, "Practise 2 words").click();
  const hint = pupil.locator(".practice-hint");
  const first = await hint.textContent();
  const typed = { "<b>weil</b>": "Because", obwohl: "though" };
  await answer(pupil, "spoon");
  await expect(pupil.getByText("Not that one.")).toBeVisible();
  await button(pupil, "Show me").click();
  await expectAccessible(pupil);
  await goOn(pupil);
  await expect(hint).not.toHaveText(first);
  await answer(pupil, typed[await hint.textContent()]);
  await goOn(pupil);
  await expect(hint).toHaveText(first);
  await answer(pupil, typed[first]);
  await goOn(pupil);
  await expect(pupil.getByText("That's all for today.")).toBeVisible();
  await expect(pupil.locator('section[data-stage="missed"] .hint')).toHaveText(first);

  await pupil.goto(".");
  await pupil.getByRole("link", { name: "Practice at home" }).click();
  await expect(pupil.getByRole("button", { name: /^Week/ })).toHaveText([/^Week 1 /, /^Week 12 /]);
});

const HOUSE = [
  [1000, 1400],
  [1000, 2600],
  [2600, 2600],
  [2600, 1400],
  [1000, 1400],
  [1800, 500],
  [2600, 1400],
];

for (const edition of ["server", "pocket"]) {
  test(`in the ${edition}, the computer draws and guesses the words it knows @long`, async ({ table }) => {
    const options = { screen: CHILDS_PHONE };
    const pupil = edition === "pocket" ? await openFile(table, options) : await table.open("", options);
    await pupil.goto(`${pupil.url()}#/practice`);
    await pickFile(pupil, "Pick a file", "a.txt", listFile("a house\tein Haus", "the house\tdas Haus"));
    await button(pupil, "Practise 2 words").click();
    await expect(pupil.getByText("What is the computer drawing?")).toBeVisible();
    await expect(pupil.locator(".practice-caption")).toContainText("Haus");
    await answer(pupil, "house");
    await expect(pupil.locator('[data-outcome="right"]')).toBeVisible();
    await goOn(pupil);
    await expect(pupil.getByText("Draw it for the computer")).toBeVisible();
    for (const [place, to] of HOUSE.slice(1).entries()) await mouseSwipe(pupil, HOUSE[place], to);
    await expect(pupil.getByText("I've got it: house!")).toBeVisible();
  });
}

async function playTurn(teacher, watcher, isMissed, beforeTurn) {
  await watcher.until(({ game }) => game?.phase === "ready");
  await showing(teacher, watcher.game);
  await teacher.locator(".act-secret.hold").focus();
  await teacher.keyboard.down("Space");
  const term = await teacher.locator(".act-term").textContent();
  await teacher.keyboard.up("Space");
  await beforeTurn?.(watcher, term);
  const { game } = watcher;
  await begin(teacher, game);
  await showing(teacher, { ...game, phase: "perform" });
  await (isMissed(term, game.turn) ? giveUp(teacher) : confirmCall(teacher, game, game.team));
  await watcher.until(() => watcher.game.phase === "result");
  await showing(teacher, watcher.game);
  await press(teacher, watcher.game.next_performer === null ? "Finish the game" : "Next turn");
  await watcher.until(() => watcher.game.phase !== "result");
  return { seat: game.performer, term, mode: game.mode };
}

async function start(table, teacher) {
  const watcher = await table.bot({ code: codeOf(teacher) });
  await button(teacher, "Start").click();
  return watcher;
}

async function playLesson(table, teacher, isMissed, beforeTurn) {
  const watcher = await start(table, teacher);
  const turns = [];
  while (watcher.game?.phase !== "over") turns.push(await playTurn(teacher, watcher, isMissed, beforeTurn));
  expect(new Set(turns.map(({ seat }) => seat)).size).toBe(PUPILS.length);
  await expect(teacher.getByText(`${PUPILS.length} words played`)).toBeVisible();
  return turns;
}

async function nextWeek(teacher, weeks) {
  await teacher.clock.setSystemTime(Date.now() + weeks * WEEK_MS);
  await teacher.goto(".");
  await button(teacher.getByRole("region", { name: "Activity Junior" }), "Play together").click();
  await button(teacher, "Bring a list").click();
  await teacher.locator(".terms-saved-name").click();
  await chooseDeck(teacher);
  await button(teacher, "A whole class").click();
  await button(teacher, `Seat ${PUPILS.length} players`).click();
  await expect(dialog(teacher)).toHaveCount(0);
}

test("a teacher plays one list with a class for three weeks @long", async ({ table }) => {
  test.setTimeout(600_000);
  const words = VOCABULARY.slice(0, WORD_COUNT);
  const room = await table.server.createRoom("activity");
  const teacher = await table.openAs(room, { screen: LAPTOP });
  const projector = await table.open(`r/${room.code}/tv`, { screen: PROJECTOR });
  await button(teacher, "Bring a list").click();
  await teacher.locator("textarea").fill(words.map((pair) => pair.join("\t")).join("\n"));
  await teacher.locator("dialog [type=submit]").click();
  await teacher.getByText("Some can't be drawn or acted?").click();
  await teacher.getByRole("checkbox", { name: "because" }).check();
  await button(teacher, `Use ${WORD_COUNT} terms`).click();
  await chooseDeck(teacher);
  await button(teacher, "A whole class").click();
  await teacher.getByLabel("Paste the class's names").fill(PUPILS.join("\n"));
  await button(teacher, `Seat ${PUPILS.length} players`).click();
  await expect(teacher.getByRole("radio", { name: "After every player" })).toBeChecked();

  await openLesson(teacher);
  await button(teacher, "Show the words").click();
  await button(teacher, "Next").click();
  await expect(projector.locator(".slide")).toContainText("becauseweil");
  await expect(async () => {
    await button(teacher, "Next").click();
    await expect(projector.locator("[data-term-picture]:not(:empty)")).toBeVisible({ timeout: 1000 });
  }).toPass();
  await teacher.keyboard.press("Escape");
  await expect(projector.locator(".tv-lobby")).toBeVisible();

  const described = ["because"];
  async function describeOne(watcher, term) {
    if (described.length > 1 || watcher.game.mode === "describe") return;
    described.push(term);
    await expect(button(teacher, "Describe it instead")).toBeEnabled();
    await button(teacher, "Describe it instead").click();
    await watcher.until(({ game }) => game.mode === "describe");
  }
  const first = await playLesson(table, teacher, (_, turn) => turn % 5 === 1, describeOne);
  const missed = first.filter((_, place) => place % 5 === 0).map(({ term }) => term);
  const unplayed = words.map(([term]) => term).filter((term) => !first.some((turn) => turn.term === term));
  await expect(button(teacher, "Play the missed ones again")).toBeEnabled();
  const replay = await button(teacher, "Play the missed ones again").boundingBox();
  expect(replay.y + replay.height).toBeLessThan((await teacher.locator(".ending-actions").boundingBox()).y);

  await nextWeek(teacher, 1);
  const second = await playLesson(table, teacher, (term) => term === missed[1]);
  const termsOf = (turns) => turns.map(({ term }) => term).sort();
  const urgentCount = missed.length + unplayed.length;
  expect(termsOf(second.slice(0, missed.length))).toEqual([...missed].sort());
  expect(termsOf(second.slice(missed.length, urgentCount))).toEqual(unplayed.sort());
  for (const { term, mode } of second) expect(mode === "describe" || !described.includes(term)).toBe(true);

  await nextWeek(teacher, 2);
  await openLesson(teacher);
  await expect(termsAt(teacher, "missed")).toHaveText([missed[1]]);
  await expect(termsAt(teacher, "sits")).toHaveCount(PUPILS.length - urgentCount);
  await expectAccessible(teacher);
  const saving = teacher.waitForEvent("download");
  await button(dialog(teacher), "Save").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toMatch(
    new RegExp(`${missed[1]}.*Missed\\W+0\\W+2`),
  );
  await teacher.keyboard.press("Escape");
  expect((await playTurn(teacher, await start(table, teacher), () => false)).term).toBe(missed[1]);

  await teacher.goto(".");
  await button(teacher, "My things").click();
  const keeping = teacher.waitForEvent("download");
  await button(dialog(teacher), "Save a file").click();
  const spare = await table.open("");
  await button(spare, "My things").click();
  await pickFile(spare, "Load a file", "things.json", readFileSync(await (await keeping).path()));
  await expect(spare.getByText(new RegExp(`Added:.*the results of ${WORD_COUNT} words`))).toBeVisible();
});
