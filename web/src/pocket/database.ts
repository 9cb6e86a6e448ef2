/**
 * Rooms in IndexedDB. Every write names the revision that it builds on, and is dropped if another window has
 * written since. So windows never overwrite each other, even one that was frozen, and no lock is needed.
 */
import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { loadToken } from "../connection/tokens";
import type { Changes, Commit, Part } from "./record";

/** Who wrote a room last. */
export interface Hold {
  revision: number;
  /** A TV keeps a room only until its players are back. */
  tv: boolean;
}

export interface StoredRoom extends Hold {
  code: string;
  usedAtMs: number;
  clockMs: number;
  snapshot: string | undefined;
  /** A copy of the players' token, without which a full localStorage would lock them out. */
  token?: string;
}

interface Tables extends DBSchema {
  rooms: { key: string; value: StoredRoom; indexes: { usedAtMs: number } };
  parts: { key: IDBValidKey; value: Part & { code: string } };
}

type Transaction = IDBPTransaction<Tables, ["rooms", "parts"], "readwrite">;

/** Why the last write failed. */
export const storageTrouble = signal<"blocked" | "full" | null>(null);

/** The codes of the rooms whose last write failed. One room's success must not hide another's trouble. */
const behind = new Set<string>();

type Connection = Promise<IDBPDatabase<Tables>>;

let connection: Connection | undefined;

function connect(): Connection {
  const opening: Connection = openDB<Tables>("sandglass", 1, {
    upgrade(database) {
      database.createObjectStore("rooms", { keyPath: "code" }).createIndex("usedAtMs", "usedAtMs");
      database.createObjectStore("parts", { keyPath: ["code", "kind", "number", "sequence"] });
    },
    // A later release can't change the tables while this one has them open.
    blocking: () => disconnect(opening),
    terminated: () => disconnect(opening),
  });
  return opening;
}

function disconnect(failed: Connection): void {
  failed.then((database) => database.close()).catch(() => {});
  if (connection === failed) connection = undefined;
}

type Work<Result> = (transaction: Transaction) => Promise<Result>;

async function attempt<Result>(work: Work<Result>): Promise<Result> {
  connection ??= connect();
  const used = connection;
  try {
    const transaction = (await used).transaction(["rooms", "parts"], "readwrite", {
      durability: "strict",
    }) as Transaction;
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } catch (error) {
    disconnect(used);
    throw error;
  }
}

/**
 * Resolves once all that `work` wrote is on the disk. If any of it fails, none is. Safari drops the connections of
 * a page that has been in the background, so only a failure on a new connection counts.
 */
async function transact<Result>(work: Work<Result>): Promise<Result> {
  try {
    return await attempt(work).catch(() => attempt(work));
  } catch (error) {
    storageTrouble.value = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
    throw error;
  }
}

/** An array sorts after every other kind of key. */
const keysUnder = (...start: IDBValidKey[]): IDBKeyRange => IDBKeyRange.bound(start, [...start, []]);

function deleteRows(transaction: Transaction, code: string): Promise<unknown> {
  return Promise.all([
    transaction.objectStore("rooms").delete(code),
    transaction.objectStore("parts").delete(keysUnder(code)),
  ]);
}

function putRoom(transaction: Transaction, row: StoredRoom, changes: Changes): Promise<unknown> {
  const { code } = row;
  const parts = transaction.objectStore("parts");
  return Promise.all([
    transaction.objectStore("rooms").put(row),
    ...changes.erased.map(({ kind, number }) => parts.delete(keysUnder(code, kind, number))),
    ...changes.parts.map((part) => parts.put({ ...part, code })),
  ]);
}

/** Writes the revision after `hold`'s, or else returns the hold that has overtaken it. A new room has revision 0. */
export async function writeRoom(code: string, hold: Hold, changes: Changes): Promise<Hold | null> {
  const rival = await transact(async (transaction) => {
    const row = await transaction.objectStore("rooms").get(code);
    if ((row?.revision ?? 0) !== hold.revision) return row ?? { revision: 0, tv: true };
    const { clockMs, snapshot = row?.snapshot } = changes;
    const token = loadToken(code, false) ?? row?.token;
    const next = {
      code,
      revision: hold.revision + 1,
      tv: hold.tv,
      usedAtMs: Date.now(),
      clockMs,
      snapshot,
      token,
    };
    await (changes.deletesRoom ? deleteRows(transaction, code) : putRoom(transaction, next, changes));
    return null;
  }).catch((error: unknown) => {
    behind.add(code);
    throw error;
  });
  behind.delete(code);
  if (behind.size === 0) storageTrouble.value = null;
  return rival;
}

/** The whole room as one commit, or `null` if there is none. */
export function readRoom(code: string): Promise<{ revision: number; whole: Commit } | null> {
  return transact(async (transaction) => {
    const row = await transaction.objectStore("rooms").get(code);
    if (!row) return null;
    const { revision, snapshot, clockMs } = row;
    const parts = await transaction.objectStore("parts").getAll(keysUnder(code));
    return { revision, whole: { deletesRoom: false, snapshot, clockMs, parts, erased: [] } };
  });
}

export async function readToken(code: string): Promise<string | undefined> {
  return (await transact((transaction) => transaction.objectStore("rooms").get(code)))?.token;
}

/** The latest first. */
export async function listRooms(): Promise<StoredRoom[]> {
  const rooms = await transact((transaction) => transaction.objectStore("rooms").index("usedAtMs").getAll());
  return rooms.reverse();
}

/** A window that still keeps the room finds out with its next write. */
export function deleteRoom(code: string): Promise<unknown> {
  behind.delete(code);
  return transact((transaction) => deleteRows(transaction, code));
}
