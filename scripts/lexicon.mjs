// Writes which Describe terms the words of a dictionary bring to mind, for each language that has one:
// lexicon.mjs FILE
import { writeFileSync } from "node:fs";
import { readTable } from "./deck.mjs";
import { tiesOf, wordsOf } from "./lexicon/meanings.mjs";
import { thesaurusSenses } from "./lexicon/openthesaurus.mjs";
import { wordnetSenses } from "./lexicon/wordnet.mjs";

// The endings only have to let "bees" meet "bee" here. The server does the real stemming.
const LANGUAGES = {
  en: { sensesOf: wordnetSenses, ending: /(?<=.{3})(ing|ed|es|e|(?<!s)s)$/ },
  de: { sensesOf: thesaurusSenses, ending: /(?<=.{4})(en|e|n|t)$/ },
};

const rowsOf = (/** @type {string} */ code, /** @type {string} */ table) =>
  readTable(`languages/${code}/${table}.tsv`);

/** @returns {import("./lexicon/meanings.mjs").RootOf} */
function rootFinder(/** @type {string} */ code, /** @type {RegExp} */ ending) {
  const rows = [...rowsOf(code, "grammar"), ...rowsOf(code, "clue-words")];
  const empty = rows.filter(([kind]) => ["article", "function", "vague"].includes(kind));
  const roots = new Map(empty.flatMap(([, words]) => wordsOf(words)).map((word) => [word, null]));
  return (word) => {
    if (!roots.has(word)) roots.set(word, word.replace(ending, ""));
    return roots.get(word);
  };
}

/** A tie is the term's row in clues.tsv, and then one digit for its strength in tenths. @returns {string[]} */
function linesFor(/** @type {keyof LANGUAGES} */ code) {
  const { sensesOf, ending } = LANGUAGES[code];
  const terms = rowsOf(code, "clues").map(([term, ...texts]) => ({
    name: wordsOf(term).join(" "),
    known: wordsOf(texts.join(" ")),
  }));
  const dictionary = sensesOf(new Set(terms.map(({ name }) => name)));
  return [...tiesOf(terms, dictionary, rootFinder(code, ending))].map(([word, ties]) => {
    const numbers = ties.map(([term, strength]) => 10 * term + Math.round(10 * strength));
    return `${code} ${word} ${numbers.join(" ")}\n`;
  });
}

writeFileSync(process.argv[2], Object.keys(LANGUAGES).flatMap(linesFor).sort().join(""));
