// The concepts, and each language's terms. tests/unit/words_deck_test.c runs every term through the judge.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, test } from "node:test";
import { checkPictured } from "../../scripts/annotations.mjs";
import { CONCEPTS, itemsOf, MODES, readTable, readTerms } from "../../scripts/deck.mjs";

const ROOT = join(import.meta.dirname, "../..");
const LANGUAGES = join(ROOT, "content/languages");
const NEEDED_FILES = [
  "terms.tsv",
  "pictures.tsv",
  "grammar.tsv",
  "manners.tsv",
  "lists.tsv",
  "class.tsv",
  "interface",
];
const BOOK_CARDS = 330;
const LONGEST_TERM = 32;
const FEWEST_PICTURES = { draw: 150, describe: 60, act: 60 };
const FEWEST_IN_A_TOPIC = 15;
/** Stored games know cards by number, so a released deck's terms must keep their places. */
const RELEASED = {
  de: { cards: 375, digest: "d1328e0cf6c7c391" },
  en: { cards: 375, digest: "994096f4fcb341c5" },
};
const ICONS = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat/icons.json").icons;
const TOPICS = Object.keys(JSON.parse(readFileSync(join(LANGUAGES, "en/interface/topic.json"), "utf8")));
const SHARED = CONCEPTS.filter(({ isShared }) => isShared);

const repeatsIn = (items) => items.filter((item, at) => items.indexOf(item) !== at);
const inMode = (entries, mode) => entries.filter((entry) => entry.mode === mode);

/** Returns a function that gives a text's words as the judge compares them, articles left out. */
function wordReader(language) {
  const grammar = readTable(`languages/${language}/grammar.tsv`);
  const listed = (kind) => grammar.filter((row) => row[0] === kind).flatMap((row) => itemsOf(row[1]));
  const spellings = new Map([
    ["ß", "ss"],
    ...listed("letters").map((letter) => [letter, letter]),
    ...listed("spelling").map((rule) => rule.split(">")),
  ]);
  const fold = (sign) => spellings.get(sign) ?? sign.normalize("NFKD").replace(/\p{M}/gu, "");
  const attached = listed("article").find((article) => article.endsWith("-")) ?? "-";
  const wordsOf = (text) =>
    Array.from(text.toLowerCase(), fold)
      .join("")
      .split(/[^\p{L}\p{N}]+/u)
      .map((word) => word.replace(new RegExp(`^${attached.slice(0, -1)}(?=..)`), ""))
      .filter(Boolean);
  const articles = new Set(listed("article").flatMap(wordsOf));
  return (text) => wordsOf(text).filter((word, at, all) => !articles.has(word) || at === all.length - 1);
}

describe("the concepts", () => {
  test("have keys of their own, and known modes, values, pictures, topics and drawings", () => {
    assert.deepEqual(repeatsIn(CONCEPTS.map(({ concept }) => concept)), []);
    const drawings = readTable("drawings/outputs.tsv").flat();
    const isSound = ({ mode, points, picture, topics, drawing }) =>
      MODES.includes(mode) &&
      [3, 4, 5, 6].includes(points) &&
      (!picture || ICONS[picture]) &&
      topics.every((topic) => TOPICS.includes(topic)) &&
      (!drawing || drawings.includes(drawing));
    assert.deepEqual(
      CONCEPTS.filter((concept) => !isSound(concept)),
      [],
    );
  });

  test("that every language has fill whole cards", () => {
    assert.equal(new Set(MODES.map((mode) => inMode(SHARED, mode).length)).size, 1);
  });
});

for (const language of readdirSync(LANGUAGES)) {
  describe(`the language ${language}`, () => {
    const entries = readTerms(language);
    const words = wordReader(language);
    const key = (text) => words(text).join("");
    const byKey = new Map(entries.map((entry) => [key(entry.term), entry]));
    const texts = (entry) => [entry.term, ...entry.answers, ...entry.parts, ...entry.forms];

    test("has all its files", () => {
      const missing = NEEDED_FILES.filter((file) => !existsSync(join(LANGUAGES, language, file)));
      assert.deepEqual(missing, []);
    });

    test("has one term for each concept that all share, and no unknown concept", () => {
      const named = readTable(`languages/${language}/terms.tsv`).map(([concept]) => concept);
      const filled = new Set(entries.filter(({ term }) => term).map(({ concept }) => concept));
      const missing = SHARED.map(({ concept }) => concept).filter((concept) => !filled.has(concept));
      const unknownOrEmpty = named.filter((concept) => !filled.has(concept));
      const faults = { missing, unknownOrEmpty, repeated: repeatsIn(named) };
      assert.deepEqual(faults, { missing: [], unknownOrEmpty: [], repeated: [] });
    });

    test("A3: has whole cards, and a whole deck of them for any mix of languages", () => {
      for (const mode of MODES) {
        const pile = inMode(entries, mode);
        assert.equal(pile.length, entries.length / MODES.length, mode);
        assert.ok(pile.filter(({ isShared }) => isShared).length >= BOOK_CARDS, mode);
      }
    });

    test("has no term twice", () => {
      const repeats = entries
        .filter((entry) => byKey.get(key(entry.term)) !== entry)
        .map(({ term, concept }) => `${term}: ${concept} and ${byKey.get(key(term)).concept}`);
      assert.deepEqual(repeats, []);
    });

    test("keeps the released cards at their places", { skip: !RELEASED[language] }, () => {
      const { cards, digest } = RELEASED[language];
      const terms = MODES.flatMap((mode) => inMode(entries, mode).slice(0, cards)).map(({ term }) => term);
      assert.equal(createHash("sha256").update(terms.join("\n")).digest("hex").slice(0, 16), digest);
    });

    test("has enough pictures in each mode, and each shows one term of that mode", () => {
      for (const mode of MODES) {
        const pictures = inMode(entries, mode).flatMap(({ picture }) => picture || []);
        assert.ok(pictures.length >= FEWEST_PICTURES[mode], `${mode}: ${pictures.length}`);
        assert.deepEqual(repeatsIn(pictures), []);
      }
    });

    test("has words for four in five pictures that Unicode's CLDR has too", () => {
      const checked = checkPictured(language);
      const doubtful = checked.filter(({ isConfirmed }) => !isConfirmed).map(({ term }) => term);
      assert.ok(doubtful.length <= checked.length / 5, doubtful.join(", "));
    });

    test("has enough terms for every topic in every mode", () => {
      for (const mode of MODES) {
        const tags = inMode(entries, mode).flatMap(({ topics }) => topics);
        const scarce = TOPICS.filter(
          (topic) => tags.filter((tag) => tag === topic).length < FEWEST_IN_A_TOPIC,
        );
        assert.deepEqual(scarce, [], mode);
      }
    });

    // Where one word means two concepts, the longer term takes the bare word too: rose for couleur rose.
    test("has no term that is another's accepted answer, unless it is a word of that one", () => {
      const clashes = entries.flatMap((entry) =>
        entry.answers
          .filter((answer) => (byKey.get(key(answer)) ?? entry) !== entry)
          .filter((answer) => !words(entry.term).some((word) => word.startsWith(key(answer))))
          .map((answer) => `${answer} for ${entry.term}`),
      );
      assert.deepEqual(clashes, []);
    });

    const unfitWords = join(ROOT, `tests/fixtures/unfit-for-cards-${language}.txt`);
    test("has no unfit word in a term, an answer or a part", { skip: !existsSync(unfitWords) }, () => {
      const unfit = new Set(readFileSync(unfitWords, "utf8").trim().split(/\r?\n/).map(key));
      const found = entries
        .flatMap((entry) => [entry.term, ...entry.answers, ...entry.parts])
        .filter((text) => [key(text), ...words(text)].some((word) => unfit.has(word)));
      assert.deepEqual(found, []);
    });

    test("A13: has values of 3 to 6 in each mode, and a 6 for about one term in eight", () => {
      for (const mode of MODES) {
        const values = inMode(entries, mode).map((entry) => entry.points);
        const share = (value) => values.filter((points) => points === value).length / values.length;
        assert.ok(share(6) > 1 / 9 && share(6) < 1 / 7, `${mode}: ${share(6)}`);
        assert.ok(Math.min(share(3), share(4), share(5)) > 1 / 8, mode);
      }
    });

    test("has terms that fit a card, and no stray spaces", () => {
      const long = entries.map(({ term }) => term).filter((term) => [...term].length > LONGEST_TERM);
      const untidy = entries
        .flatMap(texts)
        .filter((text) => text !== text.trim().replace(/\s+/g, " ").normalize("NFC"));
      assert.deepEqual([...long, ...untidy], []);
    });
  });
}
