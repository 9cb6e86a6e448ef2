/** Writes tables that spreadsheets open, and that the core reads back as they are. */
import type { ListedTerm } from "../../../protocol";
import { csvOf } from "../../../tables/csv";

/** Under exactly this header, the core takes every cell as it stands. */
const HEADER = ["term", "hint", "answers", "mode", "points"];

/**
 * An apostrophe keeps a spreadsheet from running a formula or making a date. One that expects the other
 * delimiter starts a cell after a comma or semicolon too. The core takes the apostrophes off again.
 */
function guarded(text: string): string {
  return text.replace(/(^|[,;])(?=['=+\-@\d])/g, "$1'");
}

/** A file that a spreadsheet opens in columns, and in which it runs nothing. */
export function fileOfRows(rows: (string | number | null | undefined)[][]): Blob {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? `${cell}` : guarded(cell ?? ""))),
  );
  // Where numbers have a decimal comma, Excel expects semicolons.
  const delimiter = (0.5).toLocaleString().includes(",") ? ";" : ",";
  return new Blob(["\uFEFF", csvOf(cells, delimiter)], { type: "text/csv" });
}

/** A file that reads back as exactly these terms. */
export function fileOfTerms(terms: ListedTerm[]): Blob {
  const rows = terms.map(({ term, hint, answers, mode, points }) => [term, hint, answers, mode, points]);
  return fileOfRows([HEADER, ...rows]);
}
