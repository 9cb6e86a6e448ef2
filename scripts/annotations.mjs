// What Unicode's CLDR calls each emoji in a language, and which of a deck's pictured terms that confirms.
import { existsSync, readFileSync } from "node:fs";
import { readTerms } from "./deck.mjs";

/** @typedef {{name: string, keywords: string[]}} Annotation */

// Two words that start alike for so many letters are taken for forms of one.
const STEM_LETTERS = 4;

function readPackaged(/** @type {string} */ path) {
  const url = new URL(`../node_modules/${path}`, import.meta.url);
  return existsSync(url) ? JSON.parse(readFileSync(url, "utf8")) : null;
}

/** @returns {Map<string, Annotation>} By emoji, without U+FE0F. It is empty for a language that CLDR lacks. */
export function readAnnotations(/** @type {string} */ language) {
  const file = readPackaged(`cldr-annotations-full/annotations/${language}/annotations.json`);
  return new Map(
    Object.entries(file?.annotations.annotations ?? {})
      .filter(([emoji, { tts }]) => tts && /\p{Extended_Pictographic}/u.test(emoji))
      .map(([emoji, { tts, default: keywords = [] }]) => [emoji, { name: tts[0], keywords }]),
  );
}

/** @returns {Map<string, string>} From an icon's name to its emoji. */
function emojiOfIcons() {
  const emojiOf = (/** @type {string} */ codes) =>
    String.fromCodePoint(...codes.split("-").map((code) => Number.parseInt(code, 16))).replaceAll(
      "\uFE0F",
      "",
    );
  const icons = Object.entries(readPackaged("@iconify-json/fluent-emoji-flat/chars.json"));
  return new Map(icons.map(([codes, icon]) => [icon, emojiOf(codes)]));
}

function stemsOf(/** @type {string[]} */ texts) {
  const plain = texts.join(" ").toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  return (plain.match(/\p{L}{2,}/gu) ?? []).map((word) => word.slice(0, STEM_LETTERS));
}

/** Each pictured term that CLDR has an annotation for, and whether they have a word in common. */
export function checkPictured(/** @type {string} */ language) {
  const annotations = readAnnotations(language);
  const emoji = emojiOfIcons();
  return readTerms(language).flatMap(({ concept, term, answers, parts, picture }) => {
    const annotation = annotations.get(emoji.get(picture) ?? "");
    if (!annotation) return [];
    const theirs = [annotation.name, ...annotation.keywords];
    const isConfirmed = stemsOf([term, ...answers, ...parts]).some((stem) => stemsOf(theirs).includes(stem));
    return [{ concept, term, theirs, isConfirmed }];
  });
}
