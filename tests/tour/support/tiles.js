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

/** For `test.beforeEach`. */
export function useLongestTiles({ table }) {
  const device = table.device.bind(table);
  table.device = async (options) => {
    const page = await device(options);
    await page.addInitScript(replaceTiles, LONGEST_FIRST);
    return page;
  };
}
