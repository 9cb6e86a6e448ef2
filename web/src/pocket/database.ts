/**
 * Rooms in IndexedDB. Every write names the revision that it builds on, and is dropped if another window has
 * written since. So windows never overwrite each other, even one that was frozen, and no lock is needed.
 */
import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Changes, Commit, Part } from "./record";

/** Who wrote a room last. */
export interface Hold {
  revision: number;
  /** A TV keeps a room only until its players are back. */
  tv: boolean;
}

interface RoomRow extends Hold {
  code: string;
  usedAtMs: number;
  clockMs: number;
  snapshot: string | undefined;
}

interface Tables extends DBSchema {
  rooms: { key: string; value: RoomRow; indexes: { usedAtMs: number } };
  parts: { key: IDBValidKey; value: Part & { code: string } };
}

type Transaction = IDBPTransaction<Tables, ["rooms", "parts"], "readwrite">;

/** Why the last write failed. */
export const storageTrouble = signal<"blocked" | "full" | null>(null);

let connection: Promise<IDBPDatabase<Tables>> | undefined;

function connect(): Promise<IDBPDatabase<Tables>> {
  return openDB<Tables>("sandglass", 1, {
    upgrade(database) {
      database.createObjectStore("rooms", { keyPath: "code" }).createIndex("usedAtMs", "usedAtMs");
      database.createObjectStore("parts", { keyPath: ["code", "kind", "number", "sequence"] });
    },
    // A later release can't change the tables while this one has them open.
    blocking: disconnect,
    terminated: disconnect,
  });
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

/** Resolves once all that `work` wrote is on the disk. If any of it fails, none is. */
async function transact<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(["rooms", "parts"], "readwrite", {
      durability: "strict",
    }) as Transaction;
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } catch (error) {
    storageTrouble.value = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
    // Safari drops the connections of a page that has been in the background.
    disconnect();
    throw error;
  }
}

/** An array sorts after every other kind of key. */
const keysUnder = (...start: IDBValidKey[]): IDBKeyRange => IDBKeyRange.bound(start, [...start, []]);

function deleteRoom(transaction: Transaction, code: string): Promise<unknown> {
  return Promise.all([
    transaction.objectStore("rooms").delete(code),
    transaction.objectStore("parts").delete(keysUnder(code)),
  ]);
}

function putRoom(transaction: Transaction, row: RoomRow, changes: Changes): Promise<unknown> {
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
    const next = { code, revision: hold.revision + 1, tv: hold.tv, usedAtMs: Date.now(), clockMs, snapshot };
    await (changes.deletesRoom ? deleteRoom(transaction, code) : putRoom(transaction, next, changes));
    return null;
  });
  storageTrouble.value = null;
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

/** Deletes all but the `count` rooms that were used last. */
export function keepLatestRooms(count: number): Promise<unknown> {
  return transact(async (transaction) => {
    const codes = await transaction.objectStore("rooms").index("usedAtMs").getAllKeys();
    return Promise.all(codes.slice(0, -count).map((code) => deleteRoom(transaction, code)));
  });
}
