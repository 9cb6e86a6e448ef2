/** What a store tells "My things", which saves all stores in one file and loads them from it. */
import type { TextKey } from "#generated";
import { isLasting, recall, remember } from "../browser/storage";

export interface Stock {
  count: number;
  /** Changes when there is something new to lose. */
  size: number;
  /** False if some of it will be gone with this tab. */
  isLasting: boolean;
}

export interface ThingStore<Item = unknown> {
  /** Its field in the file, which never changes. */
  field: string;
  /** Such as "{count} classes". */
  countText: TextKey;
  /** Somebody has prepared it, and no game would bring it back. */
  isPrepared: boolean;
  stock(): Promise<Stock>;
  read(): Promise<Item[]>;
  /** A file may hold anything. */
  isItem(value: unknown): boolean | Promise<boolean>;
  /** Adds what the browser lacks, and takes away nothing that it has. Returns how many were added. */
  merge(items: Item[]): Promise<number>;
}

export function hasFields(value: unknown, types: Record<string, "string" | "number">): boolean {
  const fields = Object(value) as Record<string, unknown>;
  return Object.entries(types).every(([name, type]) => typeof fields[name] === type);
}

export function isArrayOf(value: unknown, isItem: (item: unknown) => boolean): value is unknown[] {
  return Array.isArray(value) && value.every(isItem);
}

interface RememberedArray<Item> extends Pick<ThingStore<Item>, "field" | "countText"> {
  key: string;
  isItem(value: unknown): value is Item;
  /** Equal for two items of which one is enough. */
  contentOf(item: Item): unknown;
  /** Makes the new items fit beside those that are there. */
  adapt?(items: Item[], there: Item[]): Item[];
}

/** The store of something prepared, which is remembered as one array. */
export function rememberedArray<Item>({
  key,
  contentOf,
  adapt,
  ...store
}: RememberedArray<Item>): ThingStore<Item> {
  function stored(): unknown[] {
    const values = recall<unknown>(key);
    return Array.isArray(values) ? values : [];
  }

  const read = (): Item[] => stored().filter(store.isItem);

  function merge(items: Item[]): number {
    const there = read();
    const textOf = (item: Item): string => JSON.stringify(contentOf(item));
    const fresh = new Map(items.map((item) => [textOf(item), item]));
    for (const item of there) fresh.delete(textOf(item));
    const added = [...fresh.values()];
    if (added.length > 0) remember(key, [...stored(), ...(adapt?.(added, there) ?? added)]);
    return added.length;
  }

  return {
    ...store,
    isPrepared: true,
    async stock() {
      const items = read();
      return { count: items.length, size: JSON.stringify(items).length, isLasting: isLasting(key) };
    },
    read: async () => read(),
    merge: async (items) => merge(items),
  };
}
