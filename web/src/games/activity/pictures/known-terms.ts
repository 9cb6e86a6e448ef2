/** The terms that computers know. A page fetches only the languages that it shows. */
import { KNOWN_TERMS } from "#known-terms";
import { loaded } from "../../../ui";

export type Things = [drawing: string, term: string][];

/** The Draw terms, each with its name in the computer's network, which is the same in every language. */
export async function loadThings(language: string): Promise<Things> {
  const rows = (await KNOWN_TERMS[language]?.())?.default ?? [];
  return rows.flatMap(([term, , drawing]): Things => (term && drawing ? [[drawing, term]] : []));
}

/** Nothing for a term without a picture, and until the language's file has come. */
export function pictureOfKnownTerm(term: string, language: string): string | undefined {
  const load = KNOWN_TERMS[language];
  return load && loaded(load)?.default.find(([known]) => known === term)?.[1];
}
