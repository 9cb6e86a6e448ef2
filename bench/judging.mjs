// How the judge treats random words, typos and sentences. docs/reference/words.md has the set-up.
//   node bench/judging.mjs [FOLDER]    where the packages' files are, /usr/share by default
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { printHead, printRow } from "./harness.mjs";

/** @typedef {[term: string, text: string]} Pair */

const PAIRS = 30_000;
const SHORTEST_LONG_TERM = 5;
const LONGEST_CLUE = 160;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const SOURCES = {
  en: { words: ["american-english", "british-english"], fortunes: ["fortunes", "literature", "riddles"] },
  de: { words: ["ngerman"], fortunes: ["de/sprichworte", "de/witze", "de/zitate"] },
};

const read = (/** @type {string[]} */ ...path) =>
  readFileSync(join(process.argv[2] ?? "/usr/share", ...path), "utf8");
const linesOf = (/** @type {string} */ text) => text.trimEnd().split("\n");
const wordsOf = (/** @type {string} */ text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

let draws = 0;

/** The same in every run. */
function randomBelow(/** @type {number} */ count) {
  return createHash("sha256").update(`${draws++}`).digest().readUInt32BE() % count;
}

const pick = (/** @type {string[]} */ items) => items[randomBelow(items.length)];

/** Drops, adds or replaces a letter, or swaps two. */
function withTypo(/** @type {string} */ word) {
  const at = randomBelow(word.length - 1);
  const [letter, next] = word.slice(at);
  const slip = pick([next, letter + pick(LETTERS) + next, pick(LETTERS) + next, next + letter]);
  const typed = word.slice(0, at) + slip + word.slice(at + 2);
  return typed.toLowerCase() === word.toLowerCase() ? withTypo(word) : typed;
}

/** @returns {Pair[]} */
function unrelatedPairs(/** @type {string[]} */ terms, /** @type {string[]} */ texts) {
  const pairs = Array.from({ length: PAIRS }, () => [pick(terms), pick(texts)]);
  return pairs.filter(([term, text]) => !wordsOf(term).some((word) => wordsOf(text).includes(word)));
}

/** @returns {string} */
function shares(
  /** @type {string} */ language,
  /** @type {"guess" | "clue"} */ kind,
  /** @type {Pair[]} */ pairs,
) {
  const input = pairs.map((pair) => pair.join("\t")).join("\n");
  const verdicts = linesOf(
    execFileSync("build/verdicts_bench", [language, kind], { input, encoding: "utf8" }),
  );
  const parts = [...new Set(verdicts)].sort().map((verdict) => {
    const count = verdicts.filter((each) => each === verdict).length;
    return `${((100 * count) / pairs.length).toFixed(2)}% ${verdict}`;
  });
  return `of ${pairs.length}: ${parts.join(", ")}`;
}

printHead("language", "input", "verdicts");
for (const [language, source] of Object.entries(SOURCES)) {
  const deck = execFileSync("build/sandglass", ["words", "export", "--language", language], {
    encoding: "utf8",
  });
  const terms = linesOf(deck).map((line) => line.split("\t")[3]);
  const words = source.words.flatMap((name) => linesOf(read("dict", name)));
  const sentences = source.fortunes
    .flatMap((name) => read("games/fortunes", name).split("\n%\n"))
    .map((text) => text.replace(/\s+/g, " ").trim())
    .filter((text) => text && text.length <= LONGEST_CLUE);
  const typos = terms
    .filter((term) => /^\p{L}{3,}$/u.test(term))
    .flatMap((term) => [1, 2, 3].map(() => [term, withTypo(term)]));
  const isLong = (/** @type {Pair} */ [term]) => term.length >= SHORTEST_LONG_TERM;

  printRow(language, "a random word as a guess", shares(language, "guess", unrelatedPairs(terms, words)));
  printRow(language, "a long term with a typo as a clue", shares(language, "clue", typos.filter(isLong)));
  printRow(
    language,
    "a short one",
    shares(
      language,
      "clue",
      typos.filter((pair) => !isLong(pair)),
    ),
  );
  printRow(
    language,
    "a random sentence as a clue",
    shares(language, "clue", unrelatedPairs(terms, sentences)),
  );
}
