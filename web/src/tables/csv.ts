/** Quotes every cell that has a sign which the core might take for a separator, or that hides one. */
export function csvOf(rows: string[][], delimiter: string): string {
  const quoted = (cell: string): string =>
    /[",;|\t\n]|[([][^)\]]*$/.test(cell) ? `"${cell.replace(/"/g, '""')}"` : cell;
  return rows.map((row) => `${row.map(quoted).join(delimiter)}\r\n`).join("");
}
