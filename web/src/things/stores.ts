import { albumStore, bestStore } from "../album/things";
import { GAME_NAMES, GAMES } from "../games/registry";
import { classStore } from "../games/saved-classes";
import type { Stock, ThingStore } from "../games/things";

export type StockedStore = Stock & { store: ThingStore };

export async function loadStores(): Promise<ThingStore[]> {
  const ofGames = await Promise.all(GAME_NAMES.map((game) => GAMES[game].loadThings?.() ?? []));
  return [classStore, ...ofGames.flat(), albumStore, bestStore];
}

/** The stores that hold something. */
export async function takeStock(): Promise<StockedStore[]> {
  const stores = await loadStores();
  const stocked = await Promise.all(stores.map(async (store) => ({ ...(await store.stock()), store })));
  return stocked.filter(({ count }) => count > 0);
}
