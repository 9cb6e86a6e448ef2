// `sandglass drawings` and `sandglass clues`, through the real program.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { readTerms, readThings } from "../scripts/deck.mjs";
import { languageCodes } from "../scripts/web/texts.mjs";
import { PROGRAM, RELEASE_PROGRAM } from "./program/support/program.js";
import { CLUTTER, placed, seededRandom } from "./support/clutter.js";

const run = (args, input, program = PROGRAM) => spawnSync(program, args, { input, encoding: "utf8" });
const rowsOf = (text) =>
  text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => line.split("\t"));
const tableOf = (path) => rowsOf(readFileSync(path, "utf8")).slice(1);
const lines = (drawings) => drawings.map((strokes) => JSON.stringify({ strokes })).join("\n");

const HOUSE = [
  [10, 14, 10, 26, 26, 26, 26, 14, 10, 14, 18, 5, 26, 14],
  [16, 26, 16, 20, 20, 20, 20, 26],
];
const house = (scale, shift) => HOUSE.map((stroke) => stroke.map((value) => value * scale + shift));

test("a drawing gets five terms, wherever it is and however large", () => {
  const input = `\ufeff${lines([house(100, 0), house(15, 2000)]).replace("\n", "\r\n\r\n")}`;
  for (const [language, term] of [
    ["en", "house"],
    ["de", "Haus"],
  ]) {
    const [large, empty, small] = rowsOf(run(["drawings", "guess", "--language", language], input).stdout);
    assert.deepEqual([large[0], small[0], new Set(large).size, empty], [term, term, 5, [""]]);
  }
});

test("a blank page and a scribble are answered, and a bad line is named", () => {
  const scribble = Array.from({ length: 20_000 }, (_, i) => (i * 7919) % 3000);
  assert.deepEqual(
    rowsOf(run(["drawings", "guess"], lines([[], [[]], [[5, 5]], [scribble]])).stdout).map(
      (row) => row.length,
    ),
    [5, 5, 5, 5],
  );
  for (const bad of ["nonsense", lines([[[1]]]), lines([[[1, 3001]]]), lines([[["1", 2]]])]) {
    const { status, stderr } = run(["drawings", "guess"], `${lines([HOUSE])}\n${bad}`);
    assert.equal(status, 1);
    assert.match(stderr, /^sandglass drawings: line 2: .+\n$/);
  }
  assert.equal(run(["drawings", "guess", "--language", "xx"]).status, 2);
});

test("stray marks, the ground, a frame and a sun hardly change what it sees", () => {
  const sketches = tableOf("build/generated/content/sketches.tsv")
    .filter((_, i) => i % 3 === 0)
    .map(([, path]) => path.split("|").map((stroke) => stroke.split(" ").map(Number)));
  const guessesWith = (clutter) => {
    const [places, whims] = [seededRandom(), seededRandom()];
    const input = lines(sketches.map((strokes) => clutter(placed(strokes, places), whims)));
    return rowsOf(run(["drawings", "guess"], input, RELEASE_PROGRAM).stdout);
  };
  const clean = guessesWith(CLUTTER.clean);
  for (const [name, clutter] of Object.entries(CLUTTER)) {
    const kept = guessesWith(clutter).filter((five, i) => five.includes(clean[i][0])).length;
    assert.ok(kept >= 0.9 * sketches.length, `${name}: ${kept} of ${sketches.length}`);
  }
});

test("the weights are under 500 KB", () => {
  assert.ok(statSync("models/drawings.bin").size < 500_000);
});

for (const language of languageCodes()) {
  const sketches = new Map(rowsOf(readFileSync("build/generated/content/sketches.tsv", "utf8")));
  const things = readThings(language).map(({ drawing, term }) => [drawing, term]);

  test(`in ${language}, it knows 150 Draw terms of the deck, has a sketch of each, and recognises most`, () => {
    const terms = rowsOf(run(["drawings", "terms", "--language", language]).stdout).flat();
    const deck = readTerms(language).flatMap(({ mode, term }) => (mode === "draw" ? [term] : []));
    assert.ok(new Set(terms).size >= 150);
    assert.deepEqual(
      terms.filter((term) => !deck.includes(term)),
      [],
    );
    const strokesOf = (name) =>
      sketches
        .get(name)
        .split("|")
        .map((text) => text.split(" ").map((x) => 10 * x));
    const input = lines(things.map(([name]) => strokesOf(name)));
    const guesses = rowsOf(run(["drawings", "guess", "--language", language], input, RELEASE_PROGRAM).stdout);
    assert.ok(things.filter(([, term], i) => guesses[i].includes(term)).length > 0.8 * things.length);
  });
}

const hasClues = (language) => existsSync(`content/languages/${language}/clues.tsv`);

for (const language of languageCodes().filter(hasClues)) {
  test(`in ${language}, three in four fresh clues have their term among five guesses`, () => {
    const clues = tableOf(`tests/fixtures/fresh-clues-${language}.tsv`);
    const input = clues.map(([, clue]) => clue).join("\n");
    const guesses = rowsOf(run(["clues", "guess", "--language", language], input).stdout);
    assert.ok(guesses.length === clues.length && guesses.every((row) => row.length === 5));
    assert.ok(clues.filter(([term], i) => guesses[i].includes(term)).length >= 0.75 * clues.length);
  });
}
