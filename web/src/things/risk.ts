/** When saving "My things" is offered. */
import { askToPersist, WEEK_MS } from "../browser/persistence";
import { recall, remember } from "../browser/storage";
import { type StockedStore, takeStock } from "./stores";

/** `unsaved`: the browser has refused to store something. `unpromised`: it may delete what it has stored. */
export type Risk = "unsaved" | "unpromised";

/** What there was when the person last saved, or said "Not now". */
interface Answer {
  atMs: number;
  sizes: Record<string, number>;
}

const KEY = "things-answered";

/** The album grows with every game, and is worth a question only once a week. */
function isNew({ store, size }: StockedStore, answer: Answer | null): boolean {
  if (answer?.sizes?.[store.field] === size) return false;
  return store.isPrepared || Date.now() - (answer?.atMs ?? 0) > WEEK_MS;
}

export async function findRisk(preparedOnly: boolean): Promise<Risk | null> {
  const stock = (await takeStock()).filter(({ store }) => store.isPrepared || !preparedOnly);
  const fresh = stock.filter((stocked) => isNew(stocked, recall<Answer>(KEY)));
  if (fresh.some(({ isLasting }) => !isLasting)) return "unsaved";
  return fresh.length === 0 || (await askToPersist()) ? null : "unpromised";
}

export async function noteAnswered(): Promise<void> {
  const sizes = (await takeStock()).map(({ store, size }) => [store.field, size]);
  remember(KEY, { atMs: Date.now(), sizes: Object.fromEntries(sizes) });
}
