// Cuts two small pieces of Nunito for web/src/ui/fonts.css, since fonts are a quarter of a first visit.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const range = (/** @type {number} */ first, /** @type {number} */ last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const PIECES = [
  { name: "western", from: "latin", letters: `${range(0x20, 0x2ff)}${range(0x2000, 0x22ff)}` },
  { name: "turkish", from: "latin-ext", letters: "ĞğİŞş" },
];

export async function writeFonts() {
  mkdirSync("build/generated/fonts", { recursive: true });
  for (const { name, from, letters } of PIECES) {
    const font = readFileSync(
      `node_modules/@fontsource-variable/nunito/files/nunito-${from}-wght-normal.woff2`,
    );
    // Without ligatures and other forms of a letter. "fi" as one sign would read as "fı" in Turkish.
    const piece = await subsetFont(font, letters, { targetFormat: "woff2", noLayoutClosure: true });
    writeFileSync(`build/generated/fonts/nunito-${name}.woff2`, piece);
  }
}
