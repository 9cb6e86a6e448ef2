/** The one file of "My things". docs/reference/storage.md has its format. It holds no token and no password. */
import type { TextKey } from "#generated";
import { download } from "../browser/download";
import type { ThingStore } from "../games/things";
import { loadStores } from "./stores";

const MARK = "sandglass-things";
const FORMAT = 1;
/** Far above a full album. */
const MOST_BYTES = 200 * 1024 * 1024;
const MOST_ITEMS = 2000;

export interface Loading {
  added: { store: ThingStore; count: number }[];
  /** How many items were damaged, and so left out. */
  damaged: number;
}

export async function saveThings(): Promise<void> {
  const stores = await loadStores();
  const fields = await Promise.all(stores.map(async (store) => [store.field, await store.read()]));
  const text = JSON.stringify({ kind: MARK, format: FORMAT, ...Object.fromEntries(fields) });
  const day = new Date().toLocaleDateString("sv");
  download(new Blob([text], { type: "application/json" }), `${MARK}-${day}.json`);
}

async function parse(file: File): Promise<Record<string, unknown> | TextKey> {
  if (file.size > MOST_BYTES) return "things.too_large";
  const text = await file.text().catch(() => "");
  try {
    const things = JSON.parse(text);
    if (things?.kind !== MARK) return "things.other_file";
    return things.format === FORMAT ? things : "things.newer_file";
  } catch {
    return text.includes(MARK) ? "things.broken_file" : "things.other_file";
  }
}

/** Returns what was added, or why nothing was. */
export async function loadThings(file: File): Promise<Loading | TextKey> {
  const things = await parse(file);
  if (typeof things === "string") return things;
  const parts = (await loadStores()).map((store) => ({ store, values: [things[store.field] ?? []].flat() }));
  if (parts.some(({ values }) => values.length > MOST_ITEMS)) return "things.too_large";
  const loading: Loading = { added: [], damaged: 0 };
  for (const { store, values } of parts) {
    const areSound = await Promise.all(values.map(store.isItem));
    const items = values.filter((_, place) => areSound[place]);
    const count = await store.merge(items);
    if (count > 0) loading.added.push({ store, count });
    loading.damaged += values.length - items.length;
  }
  return loading;
}
