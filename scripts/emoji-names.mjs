// Writes what each emoji is called, in a table for each language: emoji-names.mjs FOLDER
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readAnnotations } from "./annotations.mjs";
import { languageCodes } from "./web/texts.mjs";

// A keyword of more emoji than this, such as "face", names none of them.
const MOST_EMOJI_PER_KEYWORD = 16;
// The server reads a sequence that isn't listed by its members.
const GENDERED_OR_CROWDED = /[♀♂➡]|\u200D.*\u200D/u;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const FLAG_LETTER_OFFSET = 0x1f1e6 - 0x41;

/** @returns {string[][]} */
function emojiRows(/** @type {string} */ language) {
  const all = [...readAnnotations(language)].filter(
    ([emoji]) => !(emoji.length > 2 && GENDERED_OR_CROWDED.test(emoji)),
  );
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const keyword of all.flatMap(([, { keywords }]) => keywords)) {
    uses.set(keyword, (uses.get(keyword) ?? 0) + 1);
  }
  return all.map(([emoji, { name, keywords }]) => {
    const words = name.toLowerCase().split(/[ -]/);
    const isTelling = (/** @type {string} */ keyword) =>
      /^\p{L}{3,}$/u.test(keyword) &&
      !words.includes(keyword.toLowerCase()) &&
      (uses.get(keyword) ?? 0) <= MOST_EMOJI_PER_KEYWORD;
    return [emoji, name, keywords.filter(isTelling).join(" ")];
  });
}

/** @returns {string[][]} A flag is called by its country. */
function flagRows(/** @type {string} */ language) {
  const countries = new Intl.DisplayNames(language, { type: "region", fallback: "none" });
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).flatMap((region) => {
    const flag = String.fromCodePoint(
      ...[...region].map((letter) => letter.charCodeAt(0) + FLAG_LETTER_OFFSET),
    );
    const name = countries.of(region);
    return name ? [[flag, name, ""]] : [];
  });
}

const folder = process.argv[2];
mkdirSync(folder, { recursive: true });
for (const language of languageCodes()) {
  const rows = [["emoji", "name", "keywords"], ...emojiRows(language), ...flagRows(language)];
  writeFileSync(join(folder, `${language}.tsv`), rows.map((row) => `${row.join("\t")}\n`).join(""));
}
