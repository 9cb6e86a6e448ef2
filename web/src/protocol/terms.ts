/** Term lists, as docs/reference/lists.md describes them. */

export type Mode = "draw" | "describe" | "act";

export interface ListedTerm {
  term: string;
  mode: Mode | null;
  points: number | null;
  hint?: string;
  /** With | between them. */
  answers?: string;
}

export type Role = "term" | "hint" | "answers" | "mode" | "points" | "surname" | "unused";

export type Separator =
  "none" | "tab" | "sign" | "semicolon" | "bar" | "comma" | "colon" | "number" | "gap" | "space";

/** The start of a list's table, and how it was read. An empty column has no role. */
export interface ListTable {
  columns: (Role | null)[];
  /** How many of the rows are titles or the header. */
  headings: number;
  rows: string[][];
  separator: Separator;
  row_separator: Separator;
  /** Those that the list's start has. */
  separators: Separator[];
  /** Whether the numbers before the terms are left out; `null` if there are none. */
  numbered: boolean | null;
}

/** What a list's first line can tell the reader. */
export interface ListChoices {
  language?: string | null;
  columns?: Role[];
  every_cell?: boolean;
  headings?: number;
  class?: boolean;
  encoding?: string;
  separator?: Separator;
  row_separator?: Separator;
  whole?: string[];
  numbered?: boolean;
}

/** A warning or a problem. */
export interface Note {
  line: number;
  cause: string;
  detail: string;
  message: string;
}

export interface ListReport {
  count: number;
  warning_count: number;
  warnings: Note[];
}

export interface ListReading extends Omit<ListReport, "count"> {
  terms: ListedTerm[];
  worths: number[];
  table: ListTable;
}
