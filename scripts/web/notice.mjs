// Writes what index.html says, in every language, when the client doesn't start.
import { directionOf, languageCodes, readTexts } from "./texts.mjs";

const escaped = (/** @type {string} */ text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Replaces each `<!-- notice.KEY -->` of the page with that text's paragraphs. */
export function withNotices(/** @type {string} */ page, /** @type {boolean} */ isFile) {
  return page.replace(/<!-- (notice\.\w+) -->/g, (_, key) => {
    const shown = isFile && key === "notice.not_started" ? "notice.preview" : key;
    const paragraph = (code) =>
      `<p lang="${code}" dir="${directionOf(code)}">${escaped(readTexts(code)[shown] ?? "")}</p>`;
    return languageCodes().map(paragraph).join("");
  });
}
