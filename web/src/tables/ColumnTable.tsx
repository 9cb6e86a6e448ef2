import type { JSX } from "preact";
import { MAX_WHOLE_TEXTS } from "#generated";
import { t } from "../i18n";
import type { ListTable, Role } from "../protocol";
import { Icon } from "../ui";
import type { TableProps } from "./TableChoices";

const OF_TERMS: Role[] = ["term", "hint", "answers", "mode", "points", "unused"];
const OF_CLASS: Role[] = ["term", "surname", "unused"];

/** On a phone, more columns than these scroll sideways. */
const FITTING_COLUMNS = 3;
const COLUMN_REM = 8.25;

/** Where one column has the terms, it trades places with another, so that one tap turns a pair around. */
function withRole(columns: ListTable["columns"], column: number, role: Role): Role[] {
  const roles = columns.map((other) => other ?? "unused");
  const before = roles[column] ?? "unused";
  const holder = roles.indexOf(role);
  const hasOneTerm = roles.filter((other) => other === "term").length === 1;
  if (hasOneTerm && holder >= 0 && role !== "unused" && [role, before].includes("term"))
    roles[holder] = before;
  roles[column] = role;
  return roles;
}

/** Where spaces separate, a tap joins a word to the next cell, or parts them again. */
function Cell({
  table,
  choices,
  onChange,
  text,
  next,
}: TableProps & { text: string; next: string }): JSX.Element {
  const whole = choices.whole ?? [];
  const isJoined = whole.includes(text);
  if (table.separator !== "space" || !(isJoined || (next && whole.length < MAX_WHOLE_TEXTS)))
    return <>{text}</>;
  const others = whole.filter((other) => other !== text && other !== next);
  return (
    <button
      type="button"
      aria-pressed={isJoined}
      onClick={() =>
        onChange({
          whole: isJoined ? whole.filter((other) => other !== text) : [...others, `${text} ${next}`],
        })
      }
    >
      {text} <Icon name={isJoined ? "undo" : "plus"} />
    </button>
  );
}

/** The first rows of a list, with a choice of what each column is. */
export function ColumnTable(props: TableProps): JSX.Element {
  const { table, choices, onChange } = props;
  const labelOf = (role: Role): string =>
    t(choices.class && role === "term" ? "terms.role.name" : `terms.role.${role}`);
  const filled = table.columns.flatMap((role, column) => (role ? [{ role, column }] : []));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard
    <section class="terms-table" tabIndex={0} aria-label={t("terms.first_rows")}>
      <table
        style={{ "--width": filled.length > FITTING_COLUMNS ? `${filled.length * COLUMN_REM}rem` : "0" }}
      >
        <thead>
          <tr>
            {filled.map(({ role, column }) => (
              <th key={column} scope="col" data-role={role}>
                <select
                  aria-label={t("terms.column", { number: column + 1 })}
                  value={role}
                  onChange={(event) =>
                    onChange({ columns: withRole(table.columns, column, event.currentTarget.value as Role) })
                  }
                >
                  {(choices.class ? OF_CLASS : OF_TERMS).map((option) => (
                    <option key={option} value={option}>
                      {labelOf(option)}
                    </option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((cells, row) => (
            <tr key={row}>
              {row < table.headings && cells.filter(Boolean).length < 2 ? (
                <td colSpan={filled.length} dir="auto" data-role="unused">
                  <s>{cells.join("")}</s>
                </td>
              ) : (
                filled.map(({ role, column }) => (
                  <td key={column} dir="auto" data-role={row < table.headings ? "unused" : role}>
                    {row < table.headings ? (
                      <s>{cells[column]}</s>
                    ) : (
                      <Cell {...props} text={cells[column] ?? ""} next={cells[column + 1] ?? ""} />
                    )}
                  </td>
                ))
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
