// The icons that the concepts name, and for each language the terms that computers know.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { CONCEPTS, readTable, readTerms } from "../deck.mjs";
import { languageCodes } from "./texts.mjs";

const ICONS = new URL("../../node_modules/@iconify-json/fluent-emoji-flat/icons.json", import.meta.url);

/** @returns {Record<string, string>} What is inside each icon's <svg>, which is 32 units square. */
export function termPictures() {
  const { icons } = JSON.parse(readFileSync(ICONS, "utf8"));
  const names = [...new Set(CONCEPTS.map(({ picture }) => picture).filter(Boolean))].sort();
  const unknown = names.find((name) => !icons[name]);
  if (unknown) throw new Error(`There is no picture named "${unknown}" in fluent-emoji-flat.`);
  return Object.fromEntries(names.map((name) => [name, icons[name].body]));
}

/** @returns {[term: string, picture: string, drawing: string, mode: string][]} */
function knownTerms(/** @type {string} */ language) {
  const described = new Set(readTable(`languages/${language}/clues.tsv`).map(([term]) => term));
  return readTerms(language)
    .filter(({ term, drawing }) => drawing || described.has(term))
    .map(({ term, picture, drawing, mode }) => [term, picture, drawing, mode]);
}

/** The client imports this as "#term-pictures". */
export function termPicturesModule() {
  return `export const TERM_PICTURES: Record<string, string> = ${JSON.stringify(termPictures())};`;
}

/** The client imports these through "#known-terms", which fetches one language at a time. */
export function writeKnownTerms(/** @type {string} */ folder) {
  mkdirSync(`${folder}/known-terms`, { recursive: true });
  const loaders = languageCodes().map((code) => {
    writeFileSync(
      `${folder}/known-terms/${code}.ts`,
      `export const TERMS = ${JSON.stringify(knownTerms(code))};`,
    );
    return `"${code}": () => import("./known-terms/${code}"),`;
  });
  const type = "Record<string, () => Promise<{ TERMS: string[][] }>>";
  writeFileSync(`${folder}/known-terms.ts`, `export const KNOWN_TERMS: ${type} = {${loaders.join("")}};`);
}
