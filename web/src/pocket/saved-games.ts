/** The games in this browser. Only a person deletes one. */
import { signal } from "@preact/signals";
import { isSpaceShort } from "../browser/persistence";
import { dateText } from "../i18n";
import type { GameName } from "../protocol";
import { listRooms, type StoredRoom } from "./database";

export interface SavedGame {
  code: string;
  usedAtMs: number;
  /** A damaged one has none. */
  game?: GameName;
  names: string[];
  pictures: number;
}

const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "numeric" } as const;

/** The latest first. */
export const savedGames = signal<SavedGame[]>([]);
export const spaceIsShort = signal(false);

/** Nobody types a code in the pocket, so a game is known by when it was played. */
export function whenText(usedAtMs: number): string {
  return dateText(new Date(usedAtMs), WHEN);
}

function describe({ code, usedAtMs, snapshot }: StoredRoom): SavedGame {
  try {
    const { game, seats, gallery_size, wiped = [] } = JSON.parse(snapshot ?? "");
    const names = seats.map(({ name }: { name: string }) => name);
    return { code, usedAtMs, game, names, pictures: gallery_size - wiped.length };
  } catch {
    return { code, usedAtMs, names: [], pictures: 0 };
  }
}

/** This also finds out whether the browser stores anything. */
export async function findSavedGames(): Promise<void> {
  savedGames.value = (await listRooms().catch(() => [])).map(describe);
  spaceIsShort.value = await isSpaceShort();
}
