import { rowsOf } from "../../table";

export type PictureNames = Map<string, string>;

export async function loadPictureNames(code: string): Promise<PictureNames> {
  const table: { default: string } = await import(`../../../../../content/languages/${code}/pictures.tsv`);
  return new Map(rowsOf(table.default));
}
