/** A table as it travels: the file's own bytes behind a line of choices, since only the core reads tables. */
import { MAX_TERM_LIST_BYTES } from "#generated";
import { transport } from "../connection";
import type { ListChoices, ListReading, ListTable, Note, Refusal } from "../protocol";

export const CHOICES_MARK = "#sandglass ";
/** Enough for the core to tell a large photo from a long list. */
const TELLING_BYTES = 4096;
const WRONG_KINDS = ["photo", "pdf", "document", "workbook"];

/** After a problem, the table is there if other choices may mend it. */
export type Outcome = ListReading | { problem: Note; table?: ListTable } | { refusal: Refusal };

export const tableOf = (outcome: Outcome): ListTable | undefined =>
  "refusal" in outcome ? undefined : outcome.table;

export const causeOf = (outcome: Outcome): string | undefined =>
  "problem" in outcome ? outcome.problem.cause : undefined;

/** A problem that the browser finds before the core sees anything. */
export function localProblem(
  cause: "unopened" | "too_big" | "big_workbook" | "broken_workbook" | "empty" | "not_text",
): Note {
  return { line: 1, cause, detail: "", message: "" };
}

export function withChoices(file: Blob, choices: ListChoices): Blob {
  return new Blob([`${CHOICES_MARK}${JSON.stringify(choices)}\n`, file]);
}

export async function readTable(file: Blob, choices: ListChoices = {}): Promise<Outcome> {
  const sent = withChoices(file, choices);
  const isTooBig = sent.size > MAX_TERM_LIST_BYTES;
  const reply = await transport.readList(isTooBig ? sent.slice(0, TELLING_BYTES) : sent);
  const problem = reply.ok ? undefined : reply.refusal.problem;
  if (isTooBig && !WRONG_KINDS.includes(problem?.cause ?? "")) return { problem: localProblem("too_big") };
  if (reply.ok) return reply.body;
  return problem ? { problem, table: reply.refusal.table } : { refusal: reply.refusal };
}
