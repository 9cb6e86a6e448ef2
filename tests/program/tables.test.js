// Lists and classes as people save them, and the lists that browsers remember from the releases.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { clientModule } from "./support/client-module.js";
import { serve } from "./support/program.js";

const fixture = (path) => readFileSync(`tests/fixtures/${path}`);
const termsIn = ({ terms }) => terms.map(({ term }) => term);

/** What the host taps in the preview, where the first reading isn't the one that was meant. */
const TAPS = {
  "first-term-is-word.txt": { headings: 0 },
  "language-as-heading.txt": { headings: 1 },
  "mixed-separators.txt": { separator: "comma", row_separator: "semicolon" },
  "space-columns.txt": { separator: "space", whole: ["paper boat"] },
  "windows-1254.txt": { encoding: "windows-1254" },
};

test("each saved list gives its terms at once, or says what is in doubt", async (t) => {
  const { readTable } = await clientModule("web/src/tables/reading.ts", await serve(t));
  const [, ...rows] = String(fixture("lists/expected.tsv")).trim().split("\n");
  for (const [name, terms, enough] of rows.map((row) => row.split("\t"))) {
    const file = new Blob([fixture(`lists/${name}`)]);
    const first = await readTable(file);
    assert.equal(first.problem?.cause, { lobby: "workbook", asks: "encoding" }[enough], name);
    if (enough === "lobby") continue;
    if (TAPS[name]) assert.ok(enough === "asks" || (enough === "warning" && first.warning_count > 0), name);
    const reading = TAPS[name] ? await readTable(file, TAPS[name]) : first;
    assert.deepEqual(termsIn(reading).sort(), terms.split("|").sort(), name);
  }
});

test("each pasted class gives its three pupils", async (t) => {
  const { readTable } = await clientModule("web/src/tables/reading.ts", await serve(t));
  const expected = {
    "gender-letters.txt": ["Brook Ada", "Cole Ben", "Dunn Cleo"],
    "gender-words.txt": ["Ada", "Ben", "Cleo"],
    "register.txt": ["Ada Brun", "Ben Colin", "Cleo Dupont"],
    "sentence.txt": ["Ada", "Ben", "Cleo"],
    "title-and-header.txt": ["Ada Bach", "Ben Corn", "Cleo Dorn"],
    "title.txt": ["Ada Brook", "Ben Cole", "Cleo Dunn"],
  };
  for (const name of readdirSync("tests/fixtures/classes")) {
    const reading = await readTable(new Blob([fixture(`classes/${name}`)]), { class: true });
    assert.deepEqual(termsIn(reading), expected[name], name);
  }
});

test("pupils of one name are told apart", async () => {
  const { toldApart } = await clientModule("web/src/lobby/class/names.ts");
  assert.deepEqual(toldApart(["Fox", "fox", "Fox 2", "Fox"]), ["Fox", "fox 2", "Fox 2 2", "Fox 3"]);
});

test("the words to pick an encoding by tell all the file's readings apart", async () => {
  const { spellingsOf } = await clientModule("web/src/tables/encodings.ts");
  const samples = (text) =>
    Object.fromEntries(
      spellingsOf(Buffer.from(text, "latin1")).map(({ encoding, sample }) => [encoding, sample]),
    );
  assert.deepEqual(samples("K\xe4se\nHund"), {
    "windows-1252": "Käse",
    "windows-1251": "Kдse",
    "windows-1256": "Kنse",
  });
  assert.equal(samples("g\xfcl\nku\xfe")["windows-1254"], "kuş");
  assert.deepEqual(samples("\x01\x02\xff\x00\x00"), {});
});

// remembered-lists.json has what the release 4b4715d stored, and the terms that it read there.
test("a list that a release remembered opens with the same terms", async (t) => {
  const { termsOfOldList } = await clientModule("web/src/games/activity/terms/migration.ts", await serve(t));
  for (const { data, terms } of JSON.parse(fixture("remembered-lists.json"))) {
    assert.deepEqual(await termsOfOldList({ count: terms.length, data }), terms, atob(data));
  }
  const unclear = await termsOfOldList({ count: 7, data: btoa("otter\nyak") });
  assert.deepEqual(termsIn(unclear.outcome), ["otter", "yak"]);
});
