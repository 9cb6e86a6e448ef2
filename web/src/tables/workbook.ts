/** Reads the visible cells of an .xlsx or .ods file. It is loaded only when someone picks such a file. */
import { unzipSync, zipSync } from "fflate";
import { MAX_WORKBOOK_BYTES } from "#generated";
import { gridsOfOds } from "./ods";
import { gridsOfXlsx } from "./xlsx";

/** Pictures and the like are never unpacked. */
const NEEDED_PART = /\.(xml|rels)$|^mimetype$/;

/** The parts with cells in them, or `null` if they are over the limit. None grows past the size that it declares. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> | null {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!NEEDED_PART.test(name)) return false;
      total += Math.max(size, originalSize);
      return total <= MAX_WORKBOOK_BYTES && originalSize > 0;
    },
  });
  return total <= MAX_WORKBOOK_BYTES ? parts : null;
}

/** Dates follow the browser's language, as in a spreadsheet. Many leave that at English, and then it is the list's. */
function localeFor(language?: string | null): string {
  return language && language !== "en" && navigator.language.startsWith("en") ? language : navigator.language;
}

const upToLast = <T>(items: T[], isFilled: (item: T) => boolean): T[] =>
  items.slice(0, items.map(isFilled).lastIndexOf(true) + 1);

const tidied = (cells: string[]): string[] =>
  upToLast(
    cells.map((cell) => cell.replace(/\s+/g, " ").trim()),
    Boolean,
  );

type Grids = { name: string; rows: string[][] }[];

/** `null` for another kind of ZIP file, and a problem's cause for a workbook that can't be read. */
export async function readWorkbook(
  file: Blob,
  language?: string | null,
): Promise<Grids | "big_workbook" | "broken_workbook" | null> {
  if (file.size > MAX_WORKBOOK_BYTES) return "big_workbook";
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    const parts = unpack(bytes);
    if (!parts) return "big_workbook";
    const textOf = (part: string): string => new TextDecoder().decode(parts[part]);
    const isOds = textOf("mimetype").includes("spreadsheet");
    if (!isOds && !parts["xl/workbook.xml"]) return null;
    // The library's own limit is 2 GB, so it gets only what is unpacked already.
    const grids = isOds
      ? gridsOfOds(textOf("content.xml"))
      : await gridsOfXlsx(zipSync(parts, { level: 0 }), localeFor(language));
    return grids
      .map(({ name, rows }) => ({ name, rows: upToLast(rows.map(tidied), (cells) => cells.length > 0) }))
      .filter(({ rows }) => rows.length > 0);
  } catch {
    return "broken_workbook";
  }
}
