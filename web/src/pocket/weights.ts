/** What computers know drawings and rare words by. It is as large as all the rest, so it comes when needed. */
import { computed, signal } from "@preact/signals";
import { fetchPacked } from "./module";

const RETRY_MS = 2000;

export const weights = signal<[network: Uint8Array, lexicon: Uint8Array] | null>(null);
export const hasWeights = computed(() => weights.value !== null);

let isWanted = false;

async function keepFetching(): Promise<void> {
  try {
    weights.value = [await fetchPacked(BUILD.weights), await fetchPacked(BUILD.lexicon)];
  } catch {
    setTimeout(keepFetching, RETRY_MS);
  }
}

export function fetchWeights(): void {
  if (!isWanted) void keepFetching();
  isWanted = true;
}
