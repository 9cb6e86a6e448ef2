// Reads the interface texts: content/languages/LANGUAGE/interface/AREA.json.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "./messages.mjs";

const LANGUAGES = fileURLToPath(new URL("../../content/languages", import.meta.url));
const folderOf = (code) => join(LANGUAGES, code, "interface");

/** The language that the others are translated from. */
export const SOURCE = "en";

/** The source comes first. */
export function languageCodes() {
  const codes = readdirSync(LANGUAGES).filter((code) => existsSync(folderOf(code)));
  return [...new Set([SOURCE, ...codes])];
}

/** All of a language's texts, each key prefixed with its file's name. */
export function readTexts(code) {
  const files = readdirSync(folderOf(code)).filter((file) => file.endsWith(".json"));
  return Object.fromEntries(
    files.flatMap((file) => {
      const texts = JSON.parse(readFileSync(join(folderOf(code), file), "utf8"));
      return Object.entries(texts).map(([key, text]) => [`${basename(file, ".json")}.${key}`, text]);
    }),
  );
}

/** The server needs none of pocket.json. In the pocket, its `instead.KEY` takes the place of KEY. */
export function textsOfEdition(/** @type {Record<string, string>} */ texts, /** @type {boolean} */ isPocket) {
  const entries = Object.entries(texts);
  const shared = entries.filter(([key]) => !key.startsWith("pocket."));
  const own = entries
    .filter(([key]) => isPocket && key.startsWith("pocket."))
    .map(([key, text]) => [key.replace("pocket.instead.", ""), text]);
  return Object.fromEntries([...shared, ...own]);
}

export function compileTexts(/** @type {string} */ code, /** @type {Record<string, string>} */ texts) {
  const compiled = Object.entries(texts).map(([key, text]) => {
    try {
      return [key, compile(text)];
    } catch (cause) {
      throw new Error(`The text ${key} of "${code}" is no valid message: ${cause.message}`);
    }
  });
  return Object.fromEntries(compiled);
}

/** @returns {"ltr" | "rtl"} */
export function directionOf(/** @type {string} */ code) {
  const locale = new Intl.Locale(code);
  return (locale.getTextInfo?.() ?? locale.textInfo).direction;
}

/** The build writes `notice` into index.html, and the program prints `window` in its terminal. */
export const isForClient = (/** @type {string} */ key) => !/^(notice|window)\./.test(key);
