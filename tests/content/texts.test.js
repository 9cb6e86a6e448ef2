import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { languageCodes, readTexts } from "../../scripts/web/texts.mjs";

const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const placeholders = (text) =>
  [...new Set(found(text, /\{(\w+)\}/g))].filter((name) => name !== "count").sort();

const english = readTexts("en");
const known = (key) => key in english || `${key}.other` in english;
const sources = readdirSync(new URL("web/src", root), { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => read(`web/src/${path}`))
  .join("\n");

test("English and German are both there", () => {
  assert.ok(["de", "en"].every((code) => languageCodes().includes(code)));
});

for (const code of languageCodes().filter((other) => other !== "en")) {
  const texts = readTexts(code);

  test(`${code} has every English text`, () => {
    assert.deepEqual(
      Object.keys(english).filter((key) => !texts[key]?.trim()),
      [],
    );
  });

  test(`${code} has no text that English lacks, besides plural forms of its own`, () => {
    const stem = (key) => key.replace(/\.(zero|two|few|many)$/, "");
    assert.deepEqual(
      Object.keys(texts).filter((key) => !known(stem(key))),
      [],
    );
  });

  test(`${code} fills in the same values as English`, () => {
    const differs = (key) =>
      `${placeholders(texts[key] ?? english[key])}` !== `${placeholders(english[key])}`;
    assert.deepEqual(Object.keys(english).filter(differs), []);
  });
}

test("every refusal of the server has a text", () => {
  const reasons = found(read("server/base/refusals.def"), /^REFUSAL\(\w+,\s*"\w+",\s*"(\w+)"/gm);
  assert.ok(reasons.length > 0);
  assert.deepEqual(
    reasons.filter((reason) => !known(`refusal.${reason}`)),
    [],
  );
});

test("every animal has a name", () => {
  const animals = JSON.parse(read("web/src/ui/animals.json"));
  assert.equal(new Set(animals).size, 36);
  assert.deepEqual(
    animals.filter((animal) => !known(`animal.${animal}`)),
    [],
  );
});

test("every key that the client spells out has a text", () => {
  const areas = new Set(Object.keys(english).map((key) => key.split(".")[0]));
  const keys = found(sources, /"(\w+\.[\w.]+)"/g).filter((key) => areas.has(key.split(".")[0]));
  const called = found(sources, /\bt\(\s*"([^"]+)"/g);
  assert.ok(called.length > 0);
  assert.deepEqual(
    [...keys, ...called].filter((key) => !known(key)),
    [],
  );
});
