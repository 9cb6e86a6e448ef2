/** A file on its way in: its sheets, the person's choices, and what the core makes of them. */
import type { ListChoices, Note } from "../protocol";
import { csvOf } from "./csv";
import { localProblem, type Outcome, readTable } from "./reading";

/** A text file is one sheet without a name. */
export interface Sheet {
  name: string;
  file: Blob;
  /** What is known of it, whatever the person chooses. */
  known?: ListChoices;
}

export interface Draft {
  /** The file's, without its ending. Pasted text has none. */
  name: string;
  sheets: Sheet[];
  sheet: Sheet;
  choices: ListChoices;
  outcome: Outcome;
}

export const choicesOf = ({ sheet, choices }: Pick<Draft, "sheet" | "choices">): ListChoices => ({
  ...sheet.known,
  ...choices,
});

/** A sheet of one column may still hold pairs, as in "cat = Katze". */
function sheetOf(name: string, rows: string[][]): Sheet {
  const hasColumns = rows.some((cells) => cells.filter(Boolean).length > 1);
  return { name, file: new Blob([csvOf(rows, "\t")]), known: hasColumns ? { separator: "tab" } : {} };
}

/** The sheets of a workbook that have cells, or any other file as it is. */
async function sheetsOf(file: Blob, language?: string | null): Promise<[Sheet, ...Sheet[]] | Note> {
  try {
    const isZip = (await file.slice(0, 4).text()) === "PK\x03\x04";
    const grids = isZip ? await (await import("./workbook")).readWorkbook(file, language) : null;
    if (typeof grids === "string") return localProblem(grids);
    const [first, ...others] = grids?.map(({ name, rows }) => sheetOf(name, rows)) ?? [{ name: "", file }];
    return first ? [first, ...others] : localProblem("empty");
  } catch {
    // As with a folder.
    return localProblem("unopened");
  }
}

export async function openDraft(file: Blob, choices: ListChoices): Promise<Draft> {
  const name = file instanceof File ? file.name.replace(/\.\w{1,8}$/, "") : "";
  const sheets = await sheetsOf(file, choices.language);
  if (!Array.isArray(sheets))
    return { name, sheets: [], sheet: { name: "", file }, choices, outcome: { problem: sheets } };
  const [sheet] = sheets;
  return {
    name,
    sheets,
    sheet,
    choices,
    outcome: await readTable(sheet.file, choicesOf({ sheet, choices })),
  };
}

/** Whether the preview has anything to show or to ask. */
export function canBePreviewed({ sheets, outcome }: Draft): boolean {
  if ("refusal" in outcome) return false;
  return (
    sheets.length > 1 ||
    outcome.table !== undefined ||
    ("problem" in outcome && outcome.problem.cause === "encoding")
  );
}

/** The file's name, and the sheet's where it has several. The file's is cut first. */
export function titleOf({ name, sheets, sheet }: Draft, longest: number): string {
  const ending = sheets.length > 1 ? ` – ${sheet.name}` : "";
  return (name.slice(0, Math.max(1, longest - ending.length)) + ending).slice(0, longest);
}
