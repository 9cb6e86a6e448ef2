/** The terms that computers know. A page fetches only the languages that it shows. */
import { KNOWN_TERMS } from "#known-terms";
import { loaded } from "../../../ui";

export type Things = [drawing: string, term: string][];

/** The Draw terms, each with its name in the computer's network, which is the same in every language. */
export async function loadThings(language: string): Promise<Things> {
  const rows = (await KNOWN_TERMS[language]?.())?.TERMS ?? [];
  return rows.flatMap(
    ([term, , drawing, mode]): Things => (term && drawing && mode === "draw" ? [[drawing, term]] : []),
  );
}

/** None until the language's file has come. */
function rowsIn(language: string): string[][] {
  const load = KNOWN_TERMS[language];
  return (load && loaded(load)?.TERMS) ?? [];
}

const rowOf = (term: string, language: string): string[] =>
  rowsIn(language).find(([known]) => known === term) ?? [];

/** The names of its icon and its drawing, either of which may be empty. */
export const picturesOfKnownTerm = (term: string, language: string): string[] =>
  rowOf(term, language).slice(1);

/** A computer guesses in the room's language. Nothing if the other one has no term for that thing. */
export function translateThing(term: string, from: string, to: string): string | undefined {
  const [, , drawing] = rowOf(term, from);
  return drawing ? rowsIn(to).find((row) => row[2] === drawing)?.[0] : undefined;
}
