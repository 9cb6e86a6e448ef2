import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { compile } from "../../scripts/web/messages.mjs";
import { textFaults } from "../../scripts/web/text-faults.mjs";
import { namedIn } from "../../scripts/web/text-keys.mjs";
import { isForClient, languageCodes, readTexts, SOURCE } from "../../scripts/web/texts.mjs";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
const read = (path) => readFileSync(path, "utf8");
const english = readTexts(SOURCE);

for (const code of languageCodes()) {
  test(`${code} has every text, with its values and plural forms`, () => {
    const faults = textFaults(code, readTexts(code), english);
    assert.equal(faults.length, 0, faults.join("\n"));
  });

  test(`${code} names the columns of term lists and of classes`, () => {
    const lacks = (file) => !existsSync(`content/languages/${code}/${file}`);
    assert.deepEqual(["lists.tsv", "class.tsv"].filter(lacks), []);
  });
}

test("each kind of fault in a translation is named", () => {
  const source = { a: "Hi {name}", b: "{count, plural, one {# cat} other {# cats}}", c: "x", d: "x" };
  const texts = { a: "l'{name}", b: "{count, plural, one {#} two {#} other {{name}}}", c: "{", e: "x" };
  assert.deepEqual(textFaults("uk", texts, source), [
    "a lacks {name}",
    "b has {name}, which gets no value",
    'b {count} lacks the form "many"',
    'b {count} lacks the form "few"',
    'b {count} has the form "two", which is never used',
    "c is no valid message: EXPECT_ARGUMENT_CLOSING_BRACE",
    "d is missing",
    "e is not among the English texts",
  ]);
});

test("every text is named by the client, since each costs a translation into every language", () => {
  const sources = readdirSync("web/src", { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const isNamed = namedIn([...sources.map((file) => `web/src/${file}`), "scripts/build-web.mjs"]);
  const keys = Object.keys(english).filter(isForClient);
  assert.deepEqual(
    keys.filter((key) => !isNamed(key.replace("pocket.instead.", ""))),
    [],
  );
});

test("every refusal of the server has a text, and no other text claims to be one", () => {
  const reasons = read("server/base/refusals.def").matchAll(/^REFUSAL\(\w+,\s*"\w+",\s*"(\w+)"/gm);
  const keys = new Set(["refusal.unreachable", ...[...reasons].map(([, reason]) => `refusal.${reason}`)]);
  assert.deepEqual(
    [...keys].filter((key) => !english[key]),
    [],
  );
  assert.deepEqual(
    Object.keys(english).filter((key) => key.startsWith("refusal.") && !keys.has(key)),
    [],
  );
});

test("a message takes its language's plural form, and isolates names only where directions meet", async () => {
  const contents = 'export * from "./message"; export * from "./direction";';
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: "web/src/i18n" },
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  const { anchored, fillIn, isolated } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  const say = (code, direction, message, values) =>
    fillIn(compile(message), values, {
      plurals: new Intl.PluralRules(code),
      numbers: new Intl.NumberFormat(`${code}-u-nu-latn`),
      isolate: (value) => isolated(value, direction),
    });
  const forms = "{count, plural, =0 {none} one {# a} two {# b} few {# c} many {# d} other {# e}}";
  const counted = (code) => [0, 1, 2, 5, 21, 100].map((count) => say(code, "ltr", forms, { count }));
  assert.deepEqual(counted("uk"), ["none", "1 a", "2 c", "5 d", "21 a", "100 d"]);
  assert.deepEqual(counted("ar"), ["none", "1 a", "2 b", "5 c", "21 d", "100 e"]);
  assert.equal(say("de", "ltr", "{name}: {count}", { name: "{count}", count: 10000 }), "{count}: 10.000");
  assert.equal(say("en", "ltr", "{name}: 3", { name: "أسد" }), "\u2068أسد\u2069: 3");
  assert.equal(say("ar", "rtl", "{name}!", { name: "Fox" }), "\u2068Fox\u2069!");
  assert.equal(anchored("\u2068Fox\u2069!", "rtl"), "\u200f\u2068Fox\u2069!");
});

test("every seat can have an animal of its own", () => {
  assert.equal(new Set(JSON.parse(read("web/src/ui/animals.json"))).size, 36);
});
