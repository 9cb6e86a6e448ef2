// What drawings.mjs and clues.mjs share: they put questions to the program, and count its right answers.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** @typedef {{ term: string, line: string }} Question */

const PROGRAM = process.env.SANDGLASS_PROGRAM ?? "build/sandglass";

export const linesOf = (/** @type {string} */ text) => text.trimEnd().split("\n");
export const tableOf = (/** @type {string} */ path) =>
  linesOf(readFileSync(path, "utf8"))
    .slice(1)
    .map((line) => line.split("\t"));

/** @returns {string} */
export function measure(
  /** @type {string} */ command,
  /** @type {string} */ language,
  /** @type {Question[]} */ questions,
) {
  const input = questions.map(({ line }) => line).join("\n");
  const began = performance.now();
  const output = execFileSync(PROGRAM, [command, "guess", "--language", language], { input });
  const eachMs = (performance.now() - began) / questions.length;
  const places = linesOf(`${output}`).map((line, i) => line.split("\t").indexOf(questions[i].term));
  const percent = (/** @type {number} */ within) =>
    ((100 * places.filter((place) => place >= 0 && place < within).length) / places.length).toFixed(1);
  return `${places.length} tried, first ${percent(1)}%, within five ${percent(5)}%, ${eachMs.toFixed(2)} ms each`;
}
