// The languages that are hardest to lay out. Run by itself, this prints them for `make tour`.
import { fileURLToPath } from "node:url";
import { directionOf, languageCodes, readTexts } from "../../../scripts/web/texts.mjs";
import { SHORT } from "../../browser/support/length.js";

/** A plural counts once, however many forms it has. */
const lengthOf = (code) =>
  Object.values(readTexts(code))
    .filter((text) => !text.includes("plural,"))
    .join("").length;

export const [LONGEST] = languageCodes().sort((one, other) => lengthOf(other) - lengthOf(one));
const RIGHT_TO_LEFT = languageCodes().filter((code) => directionOf(code) === "rtl");

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(LONGEST, ...(SHORT ? [] : RIGHT_TO_LEFT));
