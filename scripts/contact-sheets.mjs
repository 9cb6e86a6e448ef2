// Draws each picture's layouts beside its icon, as SVG sheets to look through:
// contact-sheets.mjs [PICTURE...] writes build/contact-sheets/sheet-N.svg.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "..");
const OUTPUT = join(ROOT, "build/contact-sheets");
const CELL = 120;
const CAPTION = 16;
const COLUMNS = 3;
const ROWS = 8;
const STICK_WIDTH = 100;
const SHAPES = {
  L: stick(1200),
  S: stick(600),
  D: '<circle r="270" fill="#f6c431"/>',
  d: '<circle r="135" fill="#dc4437"/>',
};

function stick(/** @type {number} */ length) {
  const place = `x="${-length / 2}" y="${-STICK_WIDTH / 2}"`;
  return `<rect ${place} width="${length}" height="${STICK_WIDTH}" rx="30" fill="#b9803f"/>`;
}

/** @returns {Map<string, string[]>} Each picture's `pieces` cells. */
function readLayouts() {
  const folder = join(ROOT, "content/pictures");
  const layouts = new Map();
  for (const file of readdirSync(folder).filter((name) => name.startsWith("layouts-"))) {
    for (const row of readFileSync(join(folder, file), "utf8").trim().split(/\r?\n/).slice(1)) {
      const [picture, pieces] = row.split("\t");
      layouts.set(picture, [...(layouts.get(picture) ?? []), pieces]);
    }
  }
  return layouts;
}

function drawCell(/** @type {number} */ index, /** @type {string} */ viewBox, /** @type {string} */ body) {
  return `<svg x="${index * CELL}" width="${CELL}" height="${CELL}" viewBox="${viewBox}">${body}</svg>`;
}

function drawLayout(/** @type {string} */ pieces) {
  const shapes = pieces.split("|").map((piece) => {
    const [kind, x, y, angle] = piece.split(" ");
    return `<g transform="translate(${x} ${y}) rotate(${angle})">${SHAPES[kind]}</g>`;
  });
  return `<g stroke="#5b3a17" stroke-width="14">${shapes.join("")}</g>`;
}

function drawPicture(/** @type {string} */ picture) {
  const cells = layouts
    .get(picture)
    .map((pieces, index) => drawCell(index + 1, "200 -300 3600 3600", drawLayout(pieces)));
  return `<rect width="${pictureWidth - 4}" height="${CELL + CAPTION - 4}" rx="8" fill="#fdf6e7"/>
    ${drawCell(0, "-4 -4 40 40", icons[picture].body)}${cells.join("")}
    <text x="8" y="${CELL + 6}" font-family="sans-serif" font-size="13">${picture}</text>`;
}

function drawSheet(/** @type {string[]} */ pictures) {
  const groups = pictures.map((picture, index) => {
    const x = (index % COLUMNS) * pictureWidth;
    const y = Math.floor(index / COLUMNS) * (CELL + CAPTION);
    return `<g transform="translate(${x} ${y})">${drawPicture(picture)}</g>`;
  });
  const size = `width="${COLUMNS * pictureWidth}" height="${ROWS * (CELL + CAPTION)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${groups.join("\n")}</svg>\n`;
}

const iconFile = join(ROOT, "node_modules/@iconify-json/fluent-emoji-flat/icons.json");
const { icons } = JSON.parse(readFileSync(iconFile, "utf8"));
const layouts = readLayouts();
const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...layouts.keys()];
const unknown = wanted.find((picture) => !layouts.has(picture) || !icons[picture]);
if (unknown) {
  console.error(`"${unknown}" needs both an icon and a layout. See content/pictures/.`);
  process.exit(1);
}
const pictureWidth = CELL * (1 + Math.max(...wanted.map((picture) => layouts.get(picture).length)));

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT, { recursive: true });
for (let sheet = 1; wanted.length > 0; sheet++) {
  const path = join(OUTPUT, `sheet-${sheet}.svg`);
  writeFileSync(path, drawSheet(wanted.splice(0, COLUMNS * ROWS)));
  console.log(path);
}
