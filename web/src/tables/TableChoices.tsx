import type { JSX } from "preact";
import { MAX_LIST_HEADINGS } from "#generated";
import { t } from "../i18n";
import type { ListChoices, ListTable, Role, Separator } from "../protocol";
import { Choice, range, Stepper, Toggle } from "../ui";

export interface TableProps {
  table: ListTable;
  choices: ListChoices;
  onChange(choices: ListChoices): unknown;
}

/** What was chosen for the old columns means nothing for those of another separator. */
const NEW_COLUMNS: ListChoices = { columns: undefined, every_cell: undefined, whole: undefined };

const optionsOf = (separators: Separator[]) =>
  separators.map((value) => ({ value, label: t(`terms.separator.${value}`) }));

function Separators({ table, onChange }: TableProps): JSX.Element {
  const { separator, separators, row_separator } = table;
  // As in "cat,Katze;dog,Hund" and "cat = Katze, dog = Hund".
  const mayEndRows: Record<string, Separator[]> = {
    comma: ["semicolon"],
    sign: ["semicolon", "comma"],
    colon: ["semicolon", "comma"],
  };
  const rowEnds = separators.filter(
    (other) => other === row_separator || mayEndRows[separator]?.includes(other),
  );
  const cut = (cells: Separator, rows: Separator) =>
    onChange({ ...NEW_COLUMNS, separator: cells, row_separator: rows });
  return (
    <>
      {separators.length > 1 && (
        <Choice
          label={t("terms.separator")}
          value={separator}
          options={optionsOf(separators)}
          onChange={(next) => cut(next, mayEndRows[next]?.includes(row_separator) ? row_separator : "none")}
        />
      )}
      {rowEnds.some((end) => end !== "none") && (
        <Choice
          label={t("terms.row_separator")}
          value={row_separator}
          options={optionsOf([...new Set<Separator>(["none", ...rowEnds])])}
          onChange={(next) => cut(separator, next)}
        />
      )}
    </>
  );
}

function asPairs({ columns }: ListTable, second: Role): Role[] {
  const roles: Role[] = ["term", second];
  return columns.map((role) => (role && roles.shift()) ?? "unused");
}

/** All that the reader proposed besides the columns' roles, each with a way to say otherwise. */
export function TableChoices({
  table,
  choices,
  onChange,
  isCut,
}: TableProps & { isCut: boolean }): JSX.Element {
  const roles = table.columns.filter(Boolean);
  return (
    <>
      <Stepper
        label={t("terms.headings")}
        value={table.headings}
        steps={range(0, Math.min(MAX_LIST_HEADINGS, table.rows.length - 1))}
        onChange={(headings) => onChange({ headings })}
      />
      {!isCut && <Separators table={table} choices={choices} onChange={onChange} />}
      {roles.length > 1 && (
        <Toggle
          label={t(choices.class ? "terms.every_cell_name" : "terms.every_cell")}
          value={roles.every((role) => role === "term")}
          onChange={(every_cell) =>
            onChange({
              every_cell,
              columns: every_cell ? undefined : asPairs(table, choices.class ? "surname" : "hint"),
            })
          }
        />
      )}
      {table.numbered !== null && (
        <Toggle
          label={t("terms.numbered")}
          value={table.numbered}
          onChange={(numbered) => onChange({ numbered })}
        />
      )}
    </>
  );
}
