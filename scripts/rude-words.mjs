// Writes the single words of the packaged lists of rude words, each with its language: rude-words.mjs OUTPUT
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { languageCodes } from "./web/texts.mjs";

const require = createRequire(import.meta.url);
const byLanguage = require("naughty-words");
// This package's other languages are machine translations, with words such as "chicken" in them.
const english = require("@2toad/profanity").profaneWords.get("en");

// The server undoes spacing and digits by itself, and the lists' phrases are often innocent.
const rows = languageCodes().flatMap((code) =>
  [...new Set([...(code === "en" ? english : []), ...(byLanguage[code] ?? [])])]
    .filter((word) => /^(\p{L}+|\p{Extended_Pictographic})$/u.test(word))
    .map((word) => `${code}\t${word}\n`),
);
mkdirSync(dirname(process.argv[2]), { recursive: true });
writeFileSync(process.argv[2], `language\tword\n${rows.join("")}`);
