// The German synonyms of OpenThesaurus, from the system's package.
import { existsSync, readFileSync } from "node:fs";
import { wordsOf } from "./meanings.mjs";

/** @typedef {import("./meanings.mjs").Sense} Sense */

const PATH = "/usr/share/openthesaurus-de/openthesaurus.txt";
// Of each word in a phrase such as "kalte Jahreszeit".
const PHRASE_WEIGHT = 0.5;
// The larger a group, the looser its words are tied.
const TIGHT_GROUP = 8;
// A word in slang, such as Gurke for a phone, mostly means something else.
const SLANG_SHARE = 0.3;

/** @returns {Map<string, Sense[]>} */
export function thesaurusSenses() {
  const senses = new Map();
  if (!existsSync(PATH)) {
    console.warn("Without the package openthesaurus-de-text, the computer knows fewer German words.");
    return senses;
  }
  for (const line of readFileSync(PATH, "utf8").split("\n")) {
    if (line.startsWith("#")) continue;
    const entries = line.split(";").map((entry) => ({
      names: wordsOf(entry.replace(/\(.*?\)/g, "")),
      share: /ugs\.|derb|vulg\./.test(entry) ? SLANG_SHARE : 1,
    }));
    const tie = Math.min(1, Math.sqrt(TIGHT_GROUP / entries.length));
    const words = entries.flatMap(({ names, share }) =>
      names.map((name) => [name, tie * Math.sqrt(share) * (names.length > 1 ? PHRASE_WEIGHT : 1)]),
    );
    for (const { names, share } of entries.filter((entry) => entry.names.length === 1)) {
      senses.set(names[0], [...(senses.get(names[0]) ?? []), { share, words }]);
    }
  }
  return senses;
}
