// A board is random, so its tiles give way to those with the language's longest names.
import { readTable } from "../../../scripts/deck.mjs";
import { LANGUAGE } from "./cast.js";

const LONGEST_FIRST = readTable(`languages/${LANGUAGE}/pictures.tsv`)
  .map(([picture, label]) => ({ picture, label }))
  .sort((one, other) => other.label.length - one.label.length);

/** Runs in the page. */
function replaceTiles(faces) {
  const { parse } = JSON;
  const replace = (key, value) =>
    key === "board" ? value.map((tile, index) => ({ ...tile, ...faces[index] })) : value;
  JSON.parse = (text) => parse(text, replace);
}

/** Runs in the page: the words on tiles that lie on more than one line. */
export function findBrokenWords() {
  return [...document.querySelectorAll(".wood-board .wood-name")].flatMap(({ firstChild: name }) => {
    const isBroken = ({ 0: word, index }) => {
      const range = document.createRange();
      range.setStart(name, index);
      range.setEnd(name, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    };
    return [...name.data.matchAll(/\p{L}+/gu)].filter(isBroken).map(([word]) => word);
  });
}

/** For `test.beforeEach`. */
export function useLongestTiles({ table }) {
  const device = table.device.bind(table);
  table.device = async (options) => {
    const page = await device(options);
    await page.addInitScript(replaceTiles, LONGEST_FIRST);
    return page;
  };
}
