/** An .xlsx file stores values and their formats, so each cell is formatted here as Excel would show it. */
import { readXlsx } from "hucre/xlsx";
import { format } from "numfmt";
import { MAX_LIST_COLUMNS, MAX_LIST_ROWS } from "#generated";

type Sheet = Awaited<ReturnType<typeof readXlsx>>["sheets"][number];

/** Excel's built-in dates. The file names them by a number, and each country writes them its own way. */
const LOCAL_DATES: Record<string, Intl.DateTimeFormatOptions> = {
  "m/d/yyyy": { day: "2-digit", month: "2-digit", year: "numeric" },
  "d-mmm-yy": { day: "numeric", month: "short", year: "2-digit" },
  "d-mmm": { day: "numeric", month: "short" },
  "mmm-yy": { month: "short", year: "2-digit" },
  "m/d/yyyy h:mm": { dateStyle: "short", timeStyle: "short" },
};
const DAY_MS = 86_400_000;
/** Excel's number for the first day of 1970. */
const FIRST_DAY = 25_569;

function formatterFor(locale: string): (value: unknown, pattern?: string) => string {
  const dates = new Map(
    Object.entries(LOCAL_DATES).map(([pattern, options]) => [
      pattern,
      new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" }),
    ]),
  );
  return (value, pattern = "General") => {
    if (value === null || typeof value === "string") return value ?? "";
    if (!(value instanceof Date)) return format(pattern, value, { locale, throws: false });
    return (
      dates.get(pattern)?.format(value) ??
      format(pattern, value.getTime() / DAY_MS + FIRST_DAY, { locale, throws: false })
    );
  };
}

/** One column too many is kept, for the core to warn of. */
function rowsOf(
  { rows, cells, rowDefs, columns }: Sheet,
  shown: ReturnType<typeof formatterFor>,
): string[][] {
  const visible = [...(rows[0]?.keys() ?? [])]
    .filter((column) => !columns?.[column]?.hidden)
    .slice(0, MAX_LIST_COLUMNS + 1);
  return rows.flatMap((values, row) =>
    rowDefs?.get(row)?.hidden
      ? []
      : [
          visible.map((column) =>
            shown(values[column] ?? null, cells?.get(`${row},${column}`)?.style?.numFmt),
          ),
        ],
  );
}

export async function gridsOfXlsx(
  bytes: Uint8Array,
  locale: string,
): Promise<{ name: string; rows: string[][] }[]> {
  const { sheets } = await readXlsx(bytes, { readStyles: true, maxRows: 2 * MAX_LIST_ROWS });
  const shown = formatterFor(locale);
  return sheets
    .filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
    .map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet, shown) }));
}
