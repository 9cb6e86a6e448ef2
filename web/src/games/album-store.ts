/**
 * The album: for each of a game's places, the latest guessed picture that was made in this browser, unless an
 * earlier one has more stars. It has a database of its own, since drawings would crowd the seats' tokens out of
 * localStorage.
 */
import { type IDBPDatabase, openDB } from "idb";
import type { BoxName, RawPicture } from "./game";
import { starsOf } from "./star-rating";

export interface AlbumEntry extends RawPicture {
  game: BoxName;
  /** Its place's. */
  name: string;
  language: string;
  keptAtMs: number;
  /** Names the turn or picture of a room's game in which it was made. */
  origin?: string;
  /** The picture whose place it took, which comes back if a correction says that nobody guessed this one. */
  earlier?: AlbumEntry;
}

const TABLE = "pictures";

/** What the browser has refused to store lasts as long as the page. */
const unsaved = new Map<string, AlbumEntry>();

const keyOf = ({ game, name }: Pick<AlbumEntry, "game" | "name">): string => `${game} ${name}`;

async function withDatabase<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB("sandglass-album", 1, { upgrade: (fresh) => fresh.createObjectStore(TABLE) });
  return work(database).finally(() => database.close());
}

let changes: Promise<unknown> = Promise.resolve();

/** One change at a time, since each reads what the last has written. None fails, so that no game depends on it. */
function inTurn(change: () => Promise<unknown>): void {
  changes = changes.then(change).catch(() => null);
}

async function read(key: string): Promise<AlbumEntry | undefined> {
  return unsaved.get(key) ?? withDatabase((database) => database.get(TABLE, key)).catch(() => undefined);
}

export const readPlace = (game: BoxName, name: string): Promise<AlbumEntry | undefined> =>
  read(keyOf({ game, name }));

function write(entry: AlbumEntry): Promise<unknown> {
  return withDatabase((database) => database.put(TABLE, entry, keyOf(entry))).then(
    () => unsaved.delete(keyOf(entry)),
    () => unsaved.set(keyOf(entry), entry),
  );
}

function erase(key: string): Promise<unknown> {
  unsaved.delete(key);
  return withDatabase((database) => database.delete(TABLE, key));
}

export function keepInAlbum(picture: Omit<AlbumEntry, "keptAtMs" | "earlier"> & { origin: string }): void {
  inTurn(async () => {
    const entry = { ...picture, keptAtMs: Date.now() };
    const there = await read(keyOf(entry));
    if (there && there.origin !== entry.origin && starsOf(there) > starsOf(entry)) return;
    const earlier =
      there?.origin === entry.origin ? there.earlier : there && { ...there, earlier: undefined };
    await write({ ...entry, earlier });
  });
}

/** Undoes `keepInAlbum` for the picture of this origin, if it is there. */
export function dropFromAlbum(origin: string): void {
  inTurn(async () => {
    const entry = (await readAlbum()).entries.find((kept) => kept.origin === origin);
    if (entry) await (entry.earlier ? write(entry.earlier) : erase(keyOf(entry)));
  });
}

/** The newest come first. */
export async function readAlbum(): Promise<{ entries: AlbumEntry[]; isSaved: boolean }> {
  const stored = await withDatabase<AlbumEntry[]>((database) => database.getAll(TABLE)).catch(() => null);
  const entries = [...(stored ?? []).filter((entry) => !unsaved.has(keyOf(entry))), ...unsaved.values()];
  entries.sort((one, other) => other.keptAtMs - one.keptAtMs);
  return { entries, isSaved: stored !== null && unsaved.size === 0 };
}

async function readKeys(): Promise<string[]> {
  const stored = await withDatabase((database) => database.getAllKeys(TABLE)).catch(() => []);
  return [...new Set([...stored.map(String), ...unsaved.keys()])];
}

/** Without reading the pictures. */
export async function countAlbum(): Promise<{ count: number; isSaved: boolean }> {
  return { count: (await readKeys()).length, isSaved: unsaved.size === 0 };
}

/** Of the game's places that have a picture. */
export async function albumNames(game: BoxName): Promise<string[]> {
  const start = keyOf({ game, name: "" });
  return (await readKeys()).filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** Puts pictures into the places that are empty, and returns how many those were. */
export async function fillAlbum(entries: AlbumEntry[]): Promise<number> {
  const fresh = new Map(entries.map((entry) => [keyOf(entry), entry]));
  for (const there of (await readAlbum()).entries) fresh.delete(keyOf(there));
  for (const [key, entry] of fresh) {
    // Unlike `put`, it can't replace a picture that a failed read has hidden.
    await withDatabase((database) => database.add(TABLE, entry, key)).catch(() => unsaved.set(key, entry));
  }
  return fresh.size;
}
