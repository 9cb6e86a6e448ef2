// The computer's sketches as pictures, for the album's places.
import { readThings } from "../deck.mjs";
import { readPaths } from "../sketches/strokes.mjs";
import { languageCodes } from "./texts.mjs";

/** @returns {Map<string, string>} From the name of a <Picture> to its file. */
export function sketchPictures() {
  const pen = 'fill="none" stroke="#3a2616" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"';
  return new Map(
    [...readPaths()].map(([thing, path]) => [
      `sketch-${thing.replaceAll(" ", "-")}`,
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 108 108"><path ${pen} d="${path}"/></svg>`,
    ]),
  );
}

/** @returns {string[]} The things that computers recognise in every language. */
export function commonThings() {
  const [first, ...others] = languageCodes().map((code) => readThings(code).map(({ drawing }) => drawing));
  return first.filter((thing) => others.every((things) => things.includes(thing))).sort();
}
