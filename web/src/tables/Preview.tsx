import type { JSX } from "preact";
import { MAX_REPORTED_WARNINGS } from "#generated";
import { t } from "../i18n";
import type { ListReading } from "../protocol";
import { Button, Dialog, Form } from "../ui";
import { ColumnTable } from "./ColumnTable";
import type { Draft } from "./draft";
import { EncodingChoice } from "./EncodingChoice";
import { Problem, Warnings } from "./Notes";
import { causeOf, tableOf } from "./reading";
import { TableChoices } from "./TableChoices";
import { useDraft } from "./useDraft";

/** The table shows these. */
const VISIBLE = ["unused_column", "pairs", "grid"];

function Remarks({ warnings, warning_count, table }: ListReading): JSX.Element | null {
  // A heading further down is not among the table's rows.
  const firstRows = table.rows.slice(0, table.headings).flat();
  const notes = warnings.filter(({ cause, detail }) =>
    cause === "heading" ? !firstRows.includes(detail) : !VISIBLE.includes(cause),
  );
  const count = warning_count - (warnings.length - notes.length);
  return count > 0 ? <Warnings notes={notes.slice(0, MAX_REPORTED_WARNINGS)} count={count} /> : null;
}

interface PreviewProps {
  draft: Draft;
  onUse(draft: Draft, reading: ListReading): unknown;
  /** Takes over once the encoding is picked, for someone who mustn't see the rows. */
  onDecoded?: ((draft: Draft) => unknown) | undefined;
  onClose(): void;
  /** Further choices, about what was read. */
  children?(reading: ListReading): JSX.Element;
}

/** Shows how a table was read, and lets the person say otherwise. */
export function Preview({ draft: first, onUse, onDecoded, onClose, children }: PreviewProps): JSX.Element {
  const { draft, choose, openSheet, settled } = useDraft(first);
  const { sheets, sheet, choices, outcome } = draft;
  const table = onDecoded ? undefined : tableOf(outcome);
  const asksEncoding = causeOf(outcome) === "encoding";
  const count = "terms" in outcome ? outcome.terms.length : 0;

  async function use(): Promise<void> {
    const chosen = await settled();
    if ("terms" in chosen.outcome) await onUse(chosen, chosen.outcome);
  }

  return (
    <Dialog wide tall title={t("terms.preview")} onClose={onClose}>
      <Form onSubmit={use}>
        {sheets.length > 1 && (
          <label class="table-sheet">
            {t("terms.sheet")}
            <select
              class="input"
              value={sheets.indexOf(sheet)}
              onChange={({ currentTarget }) => openSheet(sheets[currentTarget.selectedIndex] ?? sheet)}
            >
              {sheets.map(({ name }, index) => (
                <option key={name} value={index}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        {(asksEncoding || choices.encoding) && (
          <EncodingChoice
            file={sheet.file}
            value={choices.encoding}
            onChange={(encoding) => choose({ encoding }).then(onDecoded)}
          />
        )}
        {table && (
          <>
            <p class="hint">{t(table.separator === "space" ? "terms.join_hint" : "terms.preview_hint")}</p>
            <ColumnTable table={table} choices={choices} onChange={choose} />
            <TableChoices
              table={table}
              choices={choices}
              onChange={choose}
              isCut={Boolean(sheet.known?.separator)}
            />
          </>
        )}
        {"problem" in outcome && !asksEncoding && (
          <Problem note={outcome.problem} outcome={table && t("terms.or_choose")} />
        )}
        {"terms" in outcome && table && <Remarks {...outcome} />}
        {"terms" in outcome && table && children?.(outcome)}
        {table && (
          <Button type="submit" variant="primary" size="large" icon="check" disabled={count === 0}>
            {t(choices.class ? "terms.use_names" : "terms.use_count", { count })}
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
