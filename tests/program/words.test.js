// `sandglass words`, as a script would use it. The unit tests have the cases in full.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { readTerms } from "../../scripts/deck.mjs";
import { languageCodes } from "../../scripts/web/texts.mjs";

const PROGRAM = join(import.meta.dirname, "../../build/sandglass");
const folder = mkdtempSync(join(tmpdir(), "sandglass-words-"));
after(() => rmSync(folder, { recursive: true }));

function words(args, input = "") {
  const env = { ...process.env, LC_ALL: "C" };
  const { status, stdout, stderr } = spawnSync(PROGRAM, ["words", ...args], { input, env });
  return { status, stdout: String(stdout), stderr: String(stderr) };
}

function check(bytes) {
  const path = join(folder, "list.csv");
  writeFileSync(path, bytes);
  return words(["check", path]);
}

for (const language of languageCodes()) {
  test(`export prints every card of the ${language} deck`, () => {
    const { status, stdout } = words(["export", "--language", language]);
    const rows = stdout.trimEnd().split("\n");
    assert.equal(status, 0);
    assert.equal(rows.length, readTerms(language).length);
    rows.forEach((row, index) => {
      const mode = ["draw", "describe", "act"][index % 3];
      assert.match(row, new RegExp(`^${Math.floor(index / 3) + 1}\t${mode}\t[3-6]\t[^\t]+$`));
    });
  });

  test(`the exported ${language} deck reads back as a list, unchanged`, () => {
    const { stdout: deck } = words(["export", "--language", language]);
    const stdout = deck.replace(/^\d+\t(\w+)\t(\d)\t(.+)$/gm, "$3\t$1\t$2");
    assert.deepEqual(words(["check", "-"], deck), { status: 0, stdout, stderr: "" });
  });
}

test("judge prints the verdict alone", () => {
  const cases = [
    ["de", "Karotte", "--guess", "die Möhre", "right"],
    ["en", "elephant", "--guess", "elefant", "close"],
    ["en", "elephant", "--guess", "", "wrong"],
    ["en", "otter", "--guess", "otters", "right"],
    ["de", "Eis", "--clue", "auf der Reise", "allowed"],
    ["en", "cat", "--clue", "catfish", "doubtful"],
    ["en", "cat", "--clue", "-c-a-t", "forbidden"],
  ];
  for (const [language, term, flag, input, verdict] of cases) {
    assert.deepEqual(words(["judge", "--language", language, "--term", term, flag, input]), {
      status: 0,
      stdout: `${verdict}\n`,
      stderr: "",
    });
  }
});

test("check prints the terms, and warnings apart from them", () => {
  const list = "\uFEFFPunkte\tBegriff\tModus\r\n4\tKäse\tZeichnen\r\n\tLöwe\t\r\n3\tkaese\t\r\n";
  const { status, stdout, stderr } = check(Buffer.from(list, "utf16le"));
  assert.equal(status, 0);
  assert.equal(stdout, "Käse\tdraw\t4\nLöwe\t\t\n");
  assert.match(stderr, /^.*list\.csv: warning: Line 4: “kaese” is a duplicate.*\n$/);
});

test("check takes the terms' column and language from its flags", () => {
  const cases = [
    [[], "lion\t\t\nbull\t\t\n"],
    [["--column", "2"], "male\t\t\nmalen\t\t\n"],
    [["--column", "all"], "lion\t\t\nmale\t\t\nbull\t\t\nmalen\t\t\n"],
    [["--separator", "none"], "lion,male\t\t\nbull,malen\t\t\n"],
    [["--language", "de"], "lion\tdraw\t\nbull\tdraw\t\n"],
  ];
  for (const [flags, expected] of cases) {
    const args = ["check", "-", "--language", "en", ...flags];
    assert.equal(words(args, "lion,male\nbull,malen\n").stdout, expected);
  }
  assert.match(words(["check", "-"], "lion,male\n").stderr, /column with “lion” has the terms/);
  assert.equal(
    words(["check", "-", "--encoding", "windows-1254"], Buffer.from("ku\xfe", "latin1")).stdout,
    "kuş\t\t\n",
  );
});

test("check refuses what it can't read, with the line and the cause", () => {
  const cases = [
    [check("cat,draw,3\ndog,act,9\n"), /Line 2: “9” doesn't work as points.*3, 4, 5 or 6/],
    [check("PK\x03\x04xl/workbook.xml"), /workbook.*Save it as CSV/],
    [check("cat\n".repeat(1_000_000)), /larger than 1 MB/],
    [check(Buffer.from("K\xe4se", "latin1")), /Line 1: .*--encoding/],
    [words(["check", join(folder, "missing.txt")]), /missing\.txt: error: No such file/],
    [words(["check", folder]), /Is a directory/],
  ];
  for (const [{ status, stdout, stderr }, message] of cases) {
    assert.deepEqual({ status, stdout }, { status: 1, stdout: "" });
    assert.match(stderr, message);
  }
});

test("a wrong call gets one line that says what is wrong", () => {
  const judge = ["judge", "--language", "en", "--term"];
  const cases = [
    [[], /name a command/],
    [["shuffle"], /unknown command shuffle/],
    [["export"], /--language is missing/],
    [["export", "--language", "xx"], /unknown language xx/],
    [["export", "--language"], /a value must follow --language/],
    [["export", "--colour"], /unknown flag --colour/],
    [["check"], /needs one file/],
    [["check", "-", "--column", "0"], /--column takes a number/],
    [["check", "-", "--encoding", "klingon"], /unknown encoding klingon/],
    [["check", "-", "--separator", "dot"], /unknown separator dot/],
    [["check", "-", "--language", "xx"], /unknown language xx/],
    [[...judge, "cat"], /either --guess or --clue/],
    [[...judge, "cat", "--guess", "a", "--clue", "b"], /either --guess or --clue/],
    [[...judge, "race", "car", "--guess", "a"], /unexpected argument car/],
    [[...judge, " ", "--guess", "a"], /--term is empty/],
  ];
  for (const [args, message] of cases) {
    const { status, stdout, stderr } = words(args);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
    assert.match(stderr, message);
    assert.equal(stderr.trimEnd().split("\n").length, 1);
  }
  assert.match(words(["--help"]).stdout, /^Usage: sandglass words export/);
});
