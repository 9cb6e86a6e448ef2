// Compiles a text in ICU MessageFormat into the small form that web/src/i18n/message.ts fills in.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** @typedef {import("../../web/src/i18n/message").Message} Message */

function compileParts(/** @type {ReturnType<typeof parse>} */ elements, /** @type {string=} */ counted) {
  const parts = elements.map((element) => {
    const { type, value } = element;
    if (type === TYPE.literal) return value;
    if (type === TYPE.pound) return [counted];
    if (type === TYPE.argument || (type === TYPE.number && !element.style)) return [value];
    const isPlural = type === TYPE.plural && element.pluralType === "cardinal" && !element.offset;
    if (!isPlural && type !== TYPE.select) throw new Error(`{${value}} can only be a plural or a select`);
    const forms = Object.entries(element.options).map(([form, option]) => [
      form,
      compileParts(option.value, isPlural ? value : counted),
    ]);
    return [value, Object.fromEntries(forms), ...(isPlural ? ["plural"] : [])];
  });
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}

/** @returns {Message} */
export const compile = (/** @type {string} */ text) => compileParts(parse(text, { ignoreTag: true }));

/** Every placeholder of a message, those inside its forms too, as `[name, forms?, "plural"?]`. */
export function placeholdersOf(/** @type {Message} */ message) {
  if (typeof message === "string") return [];
  return message
    .filter((part) => typeof part !== "string")
    .flatMap((part) => [part, ...Object.values(part[1] ?? {}).flatMap(placeholdersOf)]);
}

/** The source of a regular expression for all that a message can become. */
export function patternOf(/** @type {Message} */ message, /** @type {Record<string, string>} */ values = {}) {
  if (typeof message === "string") return message.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const ofPart = (part) => {
    if (typeof part === "string") return patternOf(part);
    const [name, forms] = part;
    if (!forms) return name in values ? `.{0,2}${patternOf(values[name])}.?` : ".*";
    return `(?:${Object.values(forms)
      .map((form) => patternOf(form, values))
      .join("|")})`;
  };
  return message.map(ofPart).join("");
}
