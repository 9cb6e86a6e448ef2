// The preview, workbooks, and a list's way through the editor and a saved file.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { zipSync } from "fflate";
import { writeOds } from "hucre/ods";
import { chooseDeck, importWorkbook, pickFile, workbookOf } from "./support/lists.js";
import { CHILDS_PHONE, expect, expectAccessible, expectFits, test } from "./support/players.js";
import { button, dialog } from "./support/room.js";

const PAIRS = [
  ["otter", "Otter"],
  ["ladder", "Leiter"],
  ["ready, steady, go", "Auf die Plätze"],
];

async function openLobby(table, options = { screen: CHILDS_PHONE }) {
  const room = await table.server.createRoom("activity");
  return { host: await table.openAs(room, options), room };
}

/** The room's list, as its host's device gets it. */
async function listOf(table, room) {
  const bot = await table.bot(room);
  const answer = new Promise((resolve) => bot.on("message", (got) => got.type === "terms" && resolve(got)));
  bot.send({ type: "get_terms" });
  return { terms: (await answer).terms, deck: bot.room.settings.deck };
}

/** A workbook whose parts are a folder of the fixtures. */
function packed(name) {
  const folder = `tests/fixtures/workbooks/${name}/`;
  const parts = readdirSync(folder, { recursive: true }).filter((part) => statSync(folder + part).isFile());
  return Buffer.from(zipSync(Object.fromEntries(parts.map((part) => [part, readFileSync(folder + part)]))));
}

const plain = (term, hint) => ({ term, mode: null, points: null, ...(hint && { hint }) });
const column = (page, number) => dialog(page).getByLabel(`Column ${number}`);

test("a workbook gives what a spreadsheet shows: nothing hidden, and dates in its language @firefox", async ({
  table,
}) => {
  const room = await table.server.createRoom("activity", "de");
  const host = await table.openAs(room, { locale: "de-DE" });
  await button(host, "Liste mitbringen").click();
  for (const name of ["hidden.xlsx", "hidden.ods"]) {
    await pickFile(host, "Datei wählen", name, packed(name));
    await expect(dialog(host).getByRole("cell")).toHaveText(["Igel", "hedgehog", "1. Mai", "01.05.2026"]);
    await expect(dialog(host).getByLabel("Tabellenblatt")).toHaveCount(0);
    await host.keyboard.press("Escape");
  }
  for (const name of ["workbook.xlsx", "workbook.ods"]) {
    await pickFile(host, "Datei wählen", name, readFileSync(`tests/fixtures/lists/${name}`));
    await expect(dialog(host).locator("td:first-child")).toHaveText(["Igel", "Laterne", "Schaukel"]);
    await host.keyboard.press("Escape");
  }
});

test("the host picks the encoding and the separator, and so does whoever prints", async ({ table }) => {
  const { host, room } = await openLobby(table);
  const file = Buffer.from("ku\xfe bird\ng\xfcne\xfe the sun\n", "latin1");
  async function correct(page) {
    await dialog(page).getByRole("radio", { name: "kuş", exact: true }).click();
    await dialog(page).getByRole("radio", { name: "Space" }).click();
    await button(dialog(page), "the").click();
    await expect(dialog(page).getByRole("cell")).toHaveText(["kuş", "bird", "güneş", "the sun"]);
    await expectFits(page);
    await expectAccessible(page);
    await button(page, "Use 2 terms").click();
  }
  await button(host, "Bring a list").click();
  await pickFile(host, "Pick a file", "doğa.txt", file);
  await correct(host);
  await chooseDeck(host);
  expect((await listOf(table, room)).terms).toEqual([plain("kuş", "bird"), plain("güneş", "the sun")]);

  await host.goto("print#list=do%C4%9Fa");
  await expect(host.locator(".print-term-hint")).toHaveText(["bird", "the sun"]);
  await pickFile(host, "Own terms from a file", "again.txt", file);
  await correct(host);
  await expect(host.getByRole("radio", { name: "again" })).toBeChecked();
  await expect(host.locator(".print-term-hint")).toHaveText(["bird", "the sun"]);
});

test("a pasted register is one pupil a row, and the teacher chooses its columns", async ({ table }) => {
  const { host } = await openLobby(table);
  const pupils = host.locator(".class-pupils button");
  await button(host, "A whole class").click();
  await host
    .getByLabel("Paste the class's names")
    .fill("Brook\tAda\tF\nCole\tBen\tM\nDunn\tAda\tF\nEly\tCleo\tF");
  await expect(pupils).toHaveText(["Brook Ada", "Cole Ben", "Dunn Ada", "Ely Cleo"]);
  await button(host, "Choose columns").click();
  await column(host, 2).selectOption("Name");
  await expect(column(host, 1)).toHaveValue("surname");
  await column(host, 1).selectOption("Leave out");
  await button(host, "Use 4 names").click();
  await expect(pupils).toHaveText(["Ada", "Ben", "Ada 2", "Cleo"]);
  await button(host, "Seat 4 players").click();
  await expect(host.locator(".seat-chip")).toHaveCount(4);
});

test("the host says what each column is, on any sheet, and the browser remembers that", async ({ table }) => {
  const { host, room } = await openLobby(table);
  const sheets = {
    Empty: [],
    Days: [["Monday"], ["Friday"]],
    Garden: [
      ["Ours", "Theirs", "Page"],
      ["Leiter", "ladder", 12],
      ["Harke", "rake", 14],
      ["Eimer", "pail", 15],
    ],
  };
  await button(host, "Bring a list").click();
  await pickFile(host, "Pick a file", "garden.ods", await workbookOf(sheets, writeOds));
  await expect(dialog(host).getByRole("cell")).toHaveText(["Monday", "Friday"]);
  await dialog(host).getByLabel("Sheet").selectOption("Garden");
  await expect(column(host, 3)).toHaveValue("unused");
  await column(host, 2).selectOption("Term");
  await expect(column(host, 1)).toHaveValue("hint");
  await expect(dialog(host).locator("s")).toHaveText(["Ours", "Theirs", "Page"]);
  await button(dialog(host), "Less").click();
  await expect(button(host, "Use 4 terms")).toBeVisible();
  await button(dialog(host), "More").click();
  await expectFits(host);
  await expectAccessible(host);
  await button(host, "Use 3 terms").click();
  await chooseDeck(host, "Mix them in");

  await button(host, "Another list").click();
  await button(host, "garden – Garden 3 terms").click();
  await chooseDeck(host, "Mix them in");
  expect(await listOf(table, room)).toEqual({
    terms: [plain("ladder", "Leiter"), plain("rake", "Harke"), plain("pail", "Eimer")],
    deck: "mixed",
  });
});

test("a host who plays along sees no term, and is told when the reading is in doubt", async ({ table }) => {
  const { host } = await openLobby(table);
  await button(host, "Bring a list").click();
  await host.getByRole("switch", { name: /skip the preview/ }).click();
  await pickFile(host, "Pick a file", "zoo.csv", Buffer.from("otter,yak\nemu,newt\n"));
  await expect(host.getByRole("heading", { name: "2 terms are in" })).toBeVisible();
  await expect(host.getByText("otter")).toHaveCount(0);
  await button(host, "Check the list").click();
  await host.getByRole("switch", { name: "All columns are terms" }).click();
  await button(host, "Use 4 terms").click();
  await chooseDeck(host);
  await button(host, "Another list").click();
  await expect(host.locator(".terms-saved li")).toHaveText(["zoo 4 terms"]);
});

test("a workbook that unpacks to too much, a damaged one and a document are each named", async ({
  table,
}) => {
  const { host } = await openLobby(table);
  const files = [
    [zipSync({ "xl/workbook.xml": new Uint8Array(33 * 2 ** 20) }, { level: 1 }), "larger than 32 MB"],
    [(await workbookOf({ Words: PAIRS })).subarray(0, 900), "damaged"],
    [zipSync({ "word/document.xml": new Uint8Array(9) }), "This is a document"],
    [await workbookOf({ Words: [] }), "no terms"],
  ];
  await button(host, "Bring a list").click();
  for (const [bytes, message] of files) {
    await pickFile(host, "Pick a file", "list.xlsx", Buffer.from(bytes));
    await expect(dialog(host).getByRole("alert")).toContainText(message);
  }
});

test("an edited list is saved as a file without formulas, which reads back the same", async ({ table }) => {
  const { host, room } = await openLobby(table);
  await importWorkbook(host, PAIRS);
  await button(host, "Edit").click();
  const field = (label) => dialog(host).getByLabel(label, { exact: true });
  await host.getByRole("button", { name: /^ladder/ }).click();
  await field("Term").fill("OTTER");
  await button(host, "Done").click();
  await expect(dialog(host).getByRole("alert")).toHaveText("“OTTER” is in the list already.");
  await field("Term").fill("=1+1");
  await field("Hint or translation").fill(`- a "sum";@home`);
  await field("Also right, with commas").fill("two, 2");
  await dialog(host).getByRole("radio", { name: "Act" }).click();
  await dialog(host).getByRole("radio", { name: "5" }).click();
  await expectAccessible(host);
  await button(host, "Done").click();
  await button(host, "New term").click();
  await field("Term").fill("1. Draw:");
  await button(host, "Done").click();
  await host.getByRole("button", { name: /^otter/ }).click();
  await button(host, "Take it out").click();
  await expect(dialog(host).getByRole("heading")).toHaveText("3 terms");
  await button(host, "Undo").click();
  await expect(dialog(host).getByRole("heading")).toHaveText("4 terms");
  await expectFits(host);
  await expectAccessible(host);

  await button(dialog(host), "Save").click();
  const [download] = await Promise.all([
    host.waitForEvent("download"),
    button(host, "Save as a file").click(),
  ]);
  const file = readFileSync(await download.path());
  expect(download.suggestedFilename()).toBe("Week 12.csv");
  expect(String(file)).not.toMatch(/(^|[,;])"?[=+\-@]/m);
  const terms = [
    plain("1. Draw:"),
    plain(...PAIRS[0]),
    { term: "=1+1", mode: "act", points: 5, hint: `- a "sum";@home`, answers: "two|2" },
    plain(...PAIRS[2]),
  ];
  expect((await listOf(table, room)).terms).toEqual(terms);
  const reread = await fetch(new URL("api/terms", table.server.directUrl), { method: "POST", body: file });
  expect(await reread.json()).toMatchObject({ terms, warnings: [] });
});

test("lists that the release remembered open with all their terms, and print so", async ({ table }) => {
  const { host, room } = await openLobby(table);
  const saved = [
    { name: "Grid", count: 4, data: btoa("otter, yak\nemu, newt\n") },
    { name: "Tiere", count: 1, data: btoa("Begriff\nIgel\n") },
  ];
  await host.evaluate((lists) => localStorage.setItem("sandglass:term-lists", JSON.stringify(lists)), saved);
  await button(host, "Bring a list").click();
  await button(host, "Tiere 1 term").click();
  await expect(host.getByRole("heading", { name: "1 term is in" })).toBeVisible();
  await chooseDeck(host);
  await button(host, "Another list").click();
  await button(host, "Grid 4 terms").click();
  await chooseDeck(host);
  const terms = ["otter", "yak", "emu", "newt"];
  await host.goto("print#list=Grid");
  await expect(host.locator(".print-term")).toHaveText([...terms, "", ""]);
  expect((await listOf(table, room)).terms).toEqual(terms.map((term) => plain(term)));
  expect(JSON.parse(await host.evaluate(() => localStorage.getItem("sandglass:term-lists")))).toEqual([
    { name: "Grid", terms: terms.map((term) => plain(term)) },
    { name: "Tiere", terms: [plain("Igel")] },
  ]);
});
