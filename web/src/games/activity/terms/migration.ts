/**
 * The releases remembered a list as its file and its count of terms, and read it anew each time, with guesses that
 * the reader no longer makes. This finds the choices that give the same terms. It runs once for each such list.
 */
import type { ListChoices, ListedTerm, ListTable } from "../../../protocol";
import { type Draft, openDraft } from "../../../tables/draft";
import { CHOICES_MARK, causeOf, tableOf } from "../../../tables/reading";

export interface OldList {
  name: string;
  count: number;
  /** The file's bytes in base64, perhaps behind a line of choices. */
  data: string;
}

/** They took text with zero bytes for UTF-16 or UTF-32, and all else that wasn't UTF-8 for Windows-1252. */
function oldEncoding(bytes: string): string {
  if (bytes.startsWith("\0\0")) return "utf-32be";
  if (bytes.startsWith("\0\0", 2)) return "utf-32le";
  const zero = bytes.slice(0, 4).indexOf("\0");
  return zero < 0 ? "windows-1252" : zero % 2 === 0 ? "utf-16be" : "utf-16le";
}

/** Where their guesses gave other terms, but perhaps as many. */
function oldGuesses({ rows, headings, separator, numbered }: ListTable): ListChoices {
  if (separator === "number" || separator === "gap") return { separator: "none" };
  const cells = rows.slice(headings).flat().filter(Boolean);
  const hasPairs =
    separator === "none" && 2 * cells.filter((cell) => /.:[^\d/]/.test(cell)).length > cells.length;
  const isNumbered = numbered === false && cells.every((cell) => /^[([]?\d+[.):\]]/.test(cell));
  return { ...(hasPairs && { separator: "colon" }), ...(isNumbered && { numbered: true }) };
}

/** The likeliest come first. */
function otherReadings({ columns, headings, separators, separator }: ListTable): ListChoices[] {
  const pairs = columns.length > 1 ? [{ columns: ["term" as const, "hint" as const] }] : [];
  const others = separators.filter((other) => other !== separator && !["space", "gap"].includes(other));
  const inRuns = separators.filter((other) => other === "semicolon" || other === "comma");
  return [
    { every_cell: true },
    ...pairs,
    { headings: headings + 1 },
    ...(headings > 0 ? [{ headings: headings - 1 }, { headings: 0, every_cell: true }] : []),
    ...others.flatMap((other) => [{ separator: other }, { separator: other, every_cell: true }]),
    ...inRuns.map((row_separator) => ({ row_separator })),
  ];
}

/** They also dropped a term that differed from an earlier one only in its accents or signs. */
function withoutOldRepeats(terms: ListedTerm[]): ListedTerm[] {
  const seen = new Set<string>();
  return terms.filter(({ term }) => {
    const spelt = term.toLowerCase().replace(/[äöü]/g, "$&e").replace(/ß/g, "ss");
    const key = spelt.normalize("NFKD").replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, "") || term;
    return !seen.has(key) && seen.add(key);
  });
}

/** If no reading has the old count, the result is a draft for the person to look at. */
export async function termsOfOldList({ count, data }: OldList): Promise<ListedTerm[] | Draft> {
  const stored = atob(data);
  const start = stored.startsWith(CHOICES_MARK) ? stored.indexOf("\n") + 1 : 0;
  const bytes = stored.slice(start);
  const file = new Blob([Uint8Array.from(bytes, (letter) => letter.charCodeAt(0))]);
  const choices: ListChoices = start > 0 ? JSON.parse(stored.slice(CHOICES_MARK.length, start)) : {};

  let first = await openDraft(file, choices);
  if (["encoding", "not_text"].includes(causeOf(first.outcome) ?? "")) {
    first = await openDraft(file, { ...choices, encoding: oldEncoding(bytes) });
  }
  const table = tableOf(first.outcome);
  const changes = table
    ? [{}, ...otherReadings(table)].map((change) => ({ ...oldGuesses(table), ...change }))
    : [];
  for (const change of changes) {
    const draft = await openDraft(file, { ...change, ...first.choices });
    if ("refusal" in draft.outcome) return draft;
    const terms = "terms" in draft.outcome ? draft.outcome.terms : [];
    const same = [withoutOldRepeats(terms), terms].find(({ length }) => length === count);
    if (same) return same;
  }
  return first;
}
