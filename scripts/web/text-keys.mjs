// Finds the text keys that source files name: as a string, or as a template such as `room.ended.${why}`.
import { readFileSync } from "node:fs";

const STRING = /"(\w+\.[\w.-]+)"/g;
const TEMPLATE = /`((?:[\w.-]|\$\{[^`}]*\})+)`/g;
const BLANK = /\$\{[^}]*\}/g;

function patternsIn(/** @type {string} */ source) {
  return [...source.matchAll(TEMPLATE)]
    .map(([, template]) => template.split(BLANK))
    .filter((fixed) => /\w\.|\.\w/.test(fixed.join(" ")))
    .map((fixed) => new RegExp(`^${fixed.map((part) => part.replaceAll(".", "\\.")).join(".+")}$`));
}

/** Returns a test of whether one of the files names a key. */
export function namedIn(/** @type {string[]} */ files) {
  const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
  const strings = new Set([...source.matchAll(STRING)].map(([, key]) => key));
  const patterns = patternsIn(source);
  return (/** @type {string} */ key) => strings.has(key) || patterns.some((pattern) => pattern.test(key));
}
