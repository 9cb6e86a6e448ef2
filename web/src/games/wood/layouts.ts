/** The stored ways to build each picture. They are large, so they are fetched when first shown. */
import { useLoaded } from "../../ui";
import type { Kind, Piece } from "./pieces";

const KIND_OF: Record<string, Kind> = { L: "long_stick", S: "short_stick", D: "large_disk", d: "small_disk" };

/** Reads a `|` list of `KIND x y angle`. */
export function parsePieces(text: string): Piece[] {
  return text.split("|").flatMap((item) => {
    const [letter = "", x, y, angle] = item.trim().split(" ");
    const kind = KIND_OF[letter];
    return kind ? [{ kind, x: Number(x), y: Number(y), angle: Number(angle ?? 0) }] : [];
  });
}

async function loadLayout(picture: string): Promise<Piece[] | undefined> {
  const { LAYOUT_ROWS } = await import("./layout-rows");
  const row = LAYOUT_ROWS.find(([name]) => name === picture);
  return row?.[1] ? parsePieces(row[1]) : undefined;
}

/** A picture's first layout, once it has arrived. Without a network there simply is none. */
export function useLayout(picture: string | undefined): Piece[] | undefined {
  return useLoaded(() => (picture ? loadLayout(picture).catch(() => undefined) : null), [picture]);
}
