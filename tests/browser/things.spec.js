// "My things": the one file with what a browser keeps, and when it is offered.
import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectFits, test } from "./support/players.js";
import { button, dialog } from "./support/room.js";

const classOf = (...names) => names.map((name) => ({ name, cards: "all" }));
const listOf = (name, ...terms) => ({ name, terms: terms.map((term) => ({ term })) });
const bestOf = (merit) => ({ merit, count: merit, text: "leglos.score.points", match: "KTRWMB 1" });
const albumPicture = (name, maker, kind = "long_stick") => ({
  game: "leglos",
  name,
  language: "en",
  keptAtMs: 1,
  ink: [],
  picture: { kind: "wood", term: name, maker, guessers: [], table: [{ kind, x: 9, y: 9, angle: 0 }] },
});

const offer = (page) => page.getByRole("complementary", { name: "My things" });

async function startPageWith(table, remembered, prepare = () => {}) {
  const page = await table.device();
  await page.addInitScript(prepare);
  await page.goto(".");
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(`sandglass:${key}`, JSON.stringify(value));
  }, remembered);
  await page.reload();
  return page;
}

async function save(page, place) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(place, /^Save/).click()]);
  return readFileSync(await download.path(), "utf8");
}

function load(page, text) {
  const file = { name: "things.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return dialog(page).locator("input[type=file]").setInputFiles(file);
}

const fileOf = (things) => JSON.stringify({ kind: "sandglass-things", format: 1, ...things });

test("the file moves things to another browser, which loses none of its own", async ({ table }) => {
  const first = await startPageWith(table, {
    classes: [classOf("Owl", "Fox")],
    "term-lists": [listOf("Week 1", "cat"), listOf("Shared", "sun")],
    "best:a": bestOf(3),
    "best:b": bestOf(9),
    password: "the password",
    "token:KTRWMB": "the token",
  });
  await button(first, "My things").click();
  await load(first, fileOf({ album: [albumPicture("house", "First"), albumPicture("whale", "First")] }));
  await expect(dialog(first)).toContainText(
    "In this browser: 1 class, 2 lists, 2 album pictures and 2 bests.",
  );
  await expectFits(first);
  await expectAccessible(first);
  const file = await save(first, dialog(first));
  expect(file).not.toMatch(/the password|the token/);

  const second = await startPageWith(table, {
    classes: [classOf("Bear", "Fox")],
    "term-lists": [listOf("Week 1", "dog"), listOf("Mine", "sun")],
    "best:a": bestOf(5),
    "best:b": bestOf(5),
  });
  await button(second, "My things").click();
  await load(second, fileOf({ album: [albumPicture("house", "Second")] }));
  await expect(dialog(second)).toContainText("Added: 1 album picture.");
  await load(second, `\ufeff${file}`);
  await expect(dialog(second)).toContainText("Added: 1 class, 1 list, 1 album picture and 1 best.");
  await load(second, file);
  await expect(dialog(second)).toContainText("The file has nothing that this browser lacks.");
  const merged = JSON.parse(await save(second, dialog(second)));
  expect(merged.classes).toEqual([classOf("Bear", "Fox"), classOf("Owl", "Fox")]);
  expect(merged.lists).toEqual([listOf("Week 1", "dog"), listOf("Mine", "sun"), listOf("Week 1 (2)", "cat")]);
  expect(merged.album.map(({ picture }) => picture.maker)).toEqual(["Second", "First"]);
  expect(merged.bests.map(({ key, merit }) => `${key} ${merit}`).sort()).toEqual(["best:a 5", "best:b 9"]);

  const bad = {
    "not a file of": "Owl;Fox",
    "cut off or damaged": file.slice(0, -9),
    "a newer Sandglass": fileOf({ format: 2 }),
    "3 entries in the file are damaged": fileOf({
      classes: [[{ name: 7 }]],
      album: [albumPicture("tree", "Third", "plank")],
      bests: [{ ...bestOf(9), key: "token:KTRWMB" }],
    }),
  };
  for (const [message, text] of Object.entries(bad)) {
    await load(second, text);
    await expect(dialog(second)).toContainText(message);
  }
  expect(JSON.parse(await save(second, dialog(second)))).toEqual(merged);
});

test("the file is offered until it is saved, unless the browser promises to keep things", async ({
  table,
}) => {
  const page = await startPageWith(table, { classes: [classOf("Owl", "Fox")] });
  await expect(offer(page)).toContainText("This browser may delete your classes");
  await offer(page).scrollIntoViewIfNeeded();
  await save(page, offer(page));
  await expect(offer(page)).toBeHidden();

  const promised = await startPageWith(table, { classes: [classOf("Owl", "Fox")] }, () => {
    const persist = async () => Boolean(Object.assign(window, { wasAsked: true }));
    Object.defineProperty(navigator, "storage", { value: { persisted: async () => false, persist } });
  });
  await promised.waitForFunction(() => window.wasAsked);
  await button(promised, "My things").click();
  await expect(dialog(promised)).toContainText("This browser has promised to keep them");
  await expect(promised.locator(".things-offer")).toHaveCount(0);
});

test("a class that a full storage refuses is said to be unsaved, and is in the file", async ({
  table,
  server,
}) => {
  const page = await table.openAs(await server.createRoom("activity"));
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {}
    }
  });
  await button(page, "A whole class").click();
  await dialog(page).getByRole("textbox").fill("Owl\nFox\nBear\nHare");
  await button(dialog(page), /^Seat/).click();
  await expect(offer(page)).toContainText("This browser couldn't store");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await expectFits(page);
  expect(JSON.parse(await save(page, offer(page))).classes).toEqual([classOf("Owl", "Fox", "Bear", "Hare")]);
});
