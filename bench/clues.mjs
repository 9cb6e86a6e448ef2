// How well the computer guesses from clues that people wrote for other purposes. It is built from none of them.
// Needs Debian's kdeedu-kvtml-data and dict-gcide, installed or unpacked in a folder: clues.mjs [FOLDER]
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { measure, tableOf } from "./guessing.mjs";

/** @typedef {import("./guessing.mjs").Question} Question */

const SHARE = `${process.argv[2] ?? ""}/usr/share`;

/** The hints of KDE's word games for children. @returns {Question[]} */
function gameHints(/** @type {string} */ language) {
  const folder = `${SHARE}/apps/kvtml/${language}`;
  return readdirSync(folder).flatMap((file) => {
    const entries = readFileSync(`${folder}/${file}`, "utf8").matchAll(
      /<text>(.+)<\/text>\s*<comment>(.+)</g,
    );
    return [...entries].map(([, term, line]) => ({ term, line }));
  });
}

/** Each noun's first definition in Webster's dictionary of 1913. @returns {Question[]} */
function definitions() {
  const entries = `${gunzipSync(readFileSync(`${SHARE}/dictd/gcide.dict.dz`))}`.split(/\n\n(?=\S)/);
  const first = new Map();
  for (const entry of entries) {
    const [, term, rest] = /^(\w+) \\[^\n]*?, n\.(.*)/s.exec(entry) ?? [];
    // Later additions are from WordNet, which the computer is built from.
    if (!term || first.has(term) || /WordNet|PJC/.test(rest.split("\n\n")[0])) continue;
    const plain = rest.replace(/\[[^[\]]*\]/g, "").replace(/\[[^[\]]*\]|\([^()]*\)|[{}]/g, "");
    const line = /[A-Z][^.]{20,}/.exec(plain.replace(/\s+/g, " "))?.[0];
    if (line) first.set(term, { term, line });
  }
  return [...first.values()];
}

/** Those about a term that it knows. A clue that has the term would be refused, so the term is left out. */
function askable(/** @type {string} */ language, /** @type {Question[]} */ questions) {
  const terms = new Map(
    tableOf(`content/languages/${language}/clues.tsv`).map(([term]) => [term.toLowerCase(), term]),
  );
  const known = questions.flatMap(({ term, line }) => {
    const own = terms.get(term.toLowerCase());
    return own ? [{ term: own, line: line.replace(new RegExp(`\\p{L}*${own}\\p{L}*`, "giu"), "…") }] : [];
  });
  return [...new Map(known.map((question) => [question.line, question])).values()];
}

for (const [language, name, questions] of [
  ["en", "hints of word games", gameHints("en")],
  ["de", "hints of word games", gameHints("de")],
  ["en", "dictionary definitions", definitions()],
]) {
  console.log(`${language}, ${name}: ${measure("clues", language, askable(language, questions))}`);
}
