/** Until the tally, a view has only the wood on show. The host may want to wipe a picture that has just gone. */
import type { Piece } from "../wood/pieces";
import type { BuildsView } from "./protocol";

let tables: Piece[][] = [];

export function noteShown({ phase, attempts, table }: BuildsView): void {
  if (phase === "guess") tables[attempts.length] = table;
  if (phase === "reveal") tables[attempts.length - 1] = table;
  if (phase === "look" || phase === "build") tables = [];
}

/** The round's pictures so far. Those that were wiped, or shown before a reload, have no wood. */
export function shownPictures({ phase, attempts, table }: BuildsView): { table: Piece[] }[] {
  if (phase === "tally") return attempts;
  const finished = attempts.map(({ wiped }, index) => ({ table: (!wiped && tables[index]) || [] }));
  return phase === "guess" ? [...finished, { table }] : finished;
}
