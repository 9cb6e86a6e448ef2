/**
 * An .ods file stores each cell's text as it is shown, so the browser's XML parser is all that it takes. The
 * library that reads .xlsx would drop that text, and doesn't tell what is hidden.
 */
import { MAX_LIST_COLUMNS, MAX_LIST_ROWS } from "#generated";

const ODF = "urn:oasis:names:tc:opendocument:xmlns";
const TABLE = `${ODF}:table:1.0`;
const STYLE = `${ODF}:style:1.0`;
const GAPS = ["s", "tab", "line-break"];

const all = (parent: Element | Document, name: string): Element[] => [
  ...parent.getElementsByTagNameNS(TABLE, name),
];
const isVisible = (element: Element): boolean =>
  (element.getAttributeNS(TABLE, "visibility") ?? "visible") === "visible";

/** One element may stand for a million alike, so they are counted out only up to `most`. */
function countedOut<T>(
  elements: Element[],
  kind: "rows" | "columns",
  most: number,
  read: (element: Element) => T,
): T[] {
  const items: T[] = [];
  for (const element of elements) {
    const copies = Number(element.getAttributeNS(TABLE, `number-${kind}-repeated`) ?? 1);
    const item = read(element);
    for (let copy = 0; copy < copies && items.length < most; copy++) items.push(item);
  }
  return items;
}

function textOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return GAPS.includes(node.localName) ? " " : [...node.childNodes].map(textOf).join("");
}

/** A comment on the cell is not one of its paragraphs. */
const cellText = (cell: Element): string =>
  [...cell.children]
    .filter(({ localName }) => localName === "p")
    .map(textOf)
    .join(" ");

function rowsOf(table: Element): string[][] {
  const visible = countedOut(all(table, "table-column"), "columns", MAX_LIST_COLUMNS + 1, isVisible);
  const cellsOf = (row: Element): string[] =>
    row.textContent?.trim()
      ? countedOut([...row.children], "columns", MAX_LIST_COLUMNS + 1, cellText).filter(
          (_, column) => visible[column] !== false,
        )
      : [];
  return countedOut(all(table, "table-row").filter(isVisible), "rows", 2 * MAX_LIST_ROWS, cellsOf);
}

export function gridsOfOds(content: string): { name: string; rows: string[][] }[] {
  const xml = new DOMParser().parseFromString(content, "application/xml");
  if (xml.querySelector("parsererror")) throw new Error("The workbook's content is not XML.");
  const hiddenStyles = [...xml.getElementsByTagNameNS(STYLE, "table-properties")]
    .filter((properties) => properties.getAttributeNS(TABLE, "display") === "false")
    .map((properties) => properties.parentElement?.getAttributeNS(STYLE, "name"));
  return all(xml, "table")
    .filter((table) => !hiddenStyles.includes(table.getAttributeNS(TABLE, "style-name")))
    .map((table, index) => ({
      name: table.getAttributeNS(TABLE, "name") ?? `${index + 1}`,
      rows: rowsOf(table),
    }));
}
