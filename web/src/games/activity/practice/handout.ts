/** A list as it is handed out: as a text, which a file holds as it is, and a link holds packed behind its `#`. */
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import {
  MAX_ANSWERS_LENGTH,
  MAX_HINT_LENGTH,
  MAX_LIST_TEXT_BYTES,
  MAX_LISTED_TERMS,
  MAX_TERM_LENGTH,
} from "#generated";

export interface PracticeWord {
  term: string;
  hint?: string;
  answers?: string;
}

export interface PracticeList {
  name: string;
  language: string;
  terms: PracticeWord[];
}

const MARK = "Sandglass 1";
const MAX_NAME_LENGTH = 60;
const CHECKSUM_BYTES = 4;
/** Mail programs and chats break longer ones. */
export const MAX_LINK_LENGTH = 8000;

const fits = (text: unknown, longest: number): boolean =>
  typeof text === "string" && /\S/.test(text) && [...text].length <= longest && !/\p{Cc}/u.test(text);

function isWord(value: unknown): boolean {
  const { term, hint, answers } = Object(value);
  return (
    fits(term, MAX_TERM_LENGTH) &&
    (hint === undefined || fits(hint, MAX_HINT_LENGTH)) &&
    (answers === undefined || fits(answers, MAX_ANSWERS_LENGTH))
  );
}

export function isPracticeList(value: unknown): value is PracticeList {
  const { name, language, terms } = Object(value);
  const hasTerms = Array.isArray(terms) && terms.length > 0 && terms.length <= MAX_LISTED_TERMS;
  return fits(name, MAX_NAME_LENGTH) && /^[a-z]{2}$/.test(language) && hasTerms && terms.every(isWord);
}

/** No cell has a tab or a line break, so nothing needs quotes. */
export function textOfList({ name, language, terms }: PracticeList): string {
  const rows = terms.map(({ term, hint, answers }) => [term, hint, answers].join("\t").trimEnd());
  return [[MARK, language, name.replace(/\p{Cc}/gu, " ")].join("\t"), ...rows].join("\n");
}

export function listOfText(text: string): PracticeList | null {
  const [[mark, language, name] = [], ...rows] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  const terms = rows.map(([term, hint, answers]) => ({
    term,
    ...(hint && { hint }),
    ...(answers && { answers }),
  }));
  const list = { name, language, terms };
  return mark === MARK && isPracticeList(list) ? list : null;
}

/** The same address form opens on a server and on the pocket's site. */
export function linkOfList(site: string, list: PracticeList): string {
  const packed = strFromU8(zlibSync(strToU8(textOfList(list)), { level: 9 }), true);
  return `${site}#/practice&list=${btoa(packed).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`;
}

const checksumOf = (packed: Uint8Array): string => packed.subarray(-CHECKSUM_BYTES).join();

/** `null` if the link's `list` was cut off or changed on its way. */
export function listOfLink(field: string): PracticeList | null {
  if (field.length > MAX_LINK_LENGTH) return null;
  try {
    const packed = strToU8(atob(field.replace(/-/g, "+").replace(/_/g, "/")), true);
    const bytes = unzlibSync(packed, { out: new Uint8Array(MAX_LIST_TEXT_BYTES) });
    // fflate writes the checksum, but doesn't check it.
    const isWhole = checksumOf(zlibSync(bytes, { level: 0 })) === checksumOf(packed);
    return isWhole ? listOfText(strFromU8(bytes)) : null;
  } catch {
    return null;
  }
}
