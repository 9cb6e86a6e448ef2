// Reads the concepts and each language's terms for them. docs/reference/decks.md describes the files.
import { existsSync, readFileSync } from "node:fs";

/**
 * @typedef {object} Concept
 * @property {string} concept
 * @property {boolean} isShared Every language must have it.
 * @property {string} mode
 * @property {number} points
 * @property {string} picture
 * @property {string[]} topics
 * @property {string} drawing
 * @typedef {Concept & {term: string, answers: string[], parts: string[], forms: string[]}} Term
 */

export const MODES = ["draw", "describe", "act"];

/** A cell's items. */
export const itemsOf = (cell = "") => cell.split("|").filter(Boolean);

/** @returns {string[][]} The rows of a table in content/ without its header, or none if there is no such file. */
export function readTable(/** @type {string} */ path) {
  const url = new URL(`../content/${path}`, import.meta.url);
  const lines = existsSync(url) ? readFileSync(url, "utf8").split(/\r?\n/).filter(Boolean) : [];
  return lines.slice(1).map((line) => line.split("\t"));
}

/** @type {Concept[]} */
export const CONCEPTS = readTable("concepts.tsv").map(
  ([concept, languages, mode, points, picture = "", topics, drawing = ""]) => ({
    concept,
    isShared: languages === "all",
    mode,
    points: Number(points),
    picture,
    topics: itemsOf(topics),
    drawing,
  }),
);
const BY_KEY = new Map(CONCEPTS.map((concept) => [concept.concept, concept]));

/** @returns {Term[]} In the order of the file, without the rows of unknown concepts. */
export function readTerms(/** @type {string} */ language) {
  return readTable(`languages/${language}/terms.tsv`).flatMap(
    ([key, term = "", answers, parts, forms, mode]) => {
      const concept = BY_KEY.get(key);
      const lists = { answers: itemsOf(answers), parts: itemsOf(parts), forms: itemsOf(forms) };
      return concept ? [{ ...concept, ...lists, term, mode: mode || concept.mode }] : [];
    },
  );
}

/** The Draw terms that computers know. */
export const readThings = (/** @type {string} */ language) =>
  readTerms(language).filter(({ mode, drawing }) => mode === "draw" && drawing);
