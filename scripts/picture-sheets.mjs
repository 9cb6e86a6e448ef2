// Draws each term that has a picture under its icon, as SVG sheets to look through:
// picture-sheets.mjs writes build/picture-sheets/LANGUAGE-MODE-N.svg.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MODES, readTerms } from "./deck.mjs";
import { termPictures } from "./web/term-pictures.mjs";
import { languageCodes } from "./web/texts.mjs";

const OUTPUT = join(import.meta.dirname, "../build/picture-sheets");
const CELL = 128;
const ICON = 96;
const COLUMNS = 12;
const ROWS = 10;

const pictures = termPictures();

function drawTerm(
  /** @type {{term: string, picture: string}} */ { term, picture },
  /** @type {number} */ index,
) {
  const corner = `${(index % COLUMNS) * CELL} ${Math.floor(index / COLUMNS) * CELL}`;
  return `<g transform="translate(${corner})">
    <svg x="${(CELL - ICON) / 2}" y="4" width="${ICON}" height="${ICON}" viewBox="0 0 32 32">${pictures[picture]}</svg>
    <text x="${CELL / 2}" y="${ICON + 20}">${term.replaceAll("&", "&amp;")}</text></g>`;
}

function drawSheet(/** @type {{term: string, picture: string}[]} */ terms) {
  const size = `width="${COLUMNS * CELL}" height="${Math.ceil(terms.length / COLUMNS) * CELL}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="14" text-anchor="middle">
    <rect width="100%" height="100%" fill="#fdf6e7"/>${terms.map(drawTerm).join("\n")}</svg>\n`;
}

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT, { recursive: true });
for (const language of languageCodes()) {
  for (const mode of MODES) {
    const terms = readTerms(language).filter((term) => term.mode === mode && term.picture);
    for (let sheet = 1; terms.length > 0; sheet++) {
      const path = join(OUTPUT, `${language}-${mode}-${sheet}.svg`);
      writeFileSync(path, drawSheet(terms.splice(0, COLUMNS * ROWS)));
      console.log(path);
    }
  }
}
