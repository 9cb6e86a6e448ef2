// Cuts Nunito down to the letters that web/src/ui/fonts.css names, since fonts are a quarter of a first visit.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

/** Each piece, and the package's file that has its letters. */
const SOURCES = { western: "latin", turkish: "latin-ext", cyrillic: "cyrillic" };

function lettersOf(/** @type {string} */ piece) {
  const face = new RegExp(`generated/fonts/nunito-${piece}[^}]*`);
  const [rule] = readFileSync("web/src/ui/fonts.css", "utf8").match(face);
  const codes = [...rule.matchAll(/U\+(\w+)(?:-(\w+))?/g)].flatMap(([, from, to = from]) => {
    const [first, last] = [from, to].map((hex) => Number.parseInt(hex, 16));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  return String.fromCodePoint(...codes);
}

export async function writeFonts() {
  mkdirSync("build/generated/fonts", { recursive: true });
  for (const [piece, source] of Object.entries(SOURCES)) {
    const font = readFileSync(
      `node_modules/@fontsource-variable/nunito/files/nunito-${source}-wght-normal.woff2`,
    );
    // Without ligatures and other forms of a letter. "fi" as one sign would read as "fı" in Turkish.
    const cut = await subsetFont(font, lettersOf(piece), { targetFormat: "woff2", noLayoutClosure: true });
    writeFileSync(`build/generated/fonts/nunito-${piece}.woff2`, cut);
  }
}
