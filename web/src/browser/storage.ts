/**
 * Remembers small values in this browser. Where localStorage is blocked or full, they ride on the history
 * entry instead, which is enough for a reload to keep its seat.
 */
import { signal } from "@preact/signals";

const PREFIX = "sandglass:";
const { spare: _, ...fallback }: Record<string, string> = history.state ?? {};

/** Rises whenever this page remembers or forgets something. */
export const rememberings = signal(0);

function readText(key: string): string | null {
  try {
    return fallback[key] ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function recall<T>(key: string): T | null {
  try {
    return JSON.parse(readText(key) ?? "null");
  } catch {
    return null;
  }
}

function storedKeys(): string[] {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function keysStartingWith(start: string): string[] {
  return [...new Set([...storedKeys(), ...Object.keys(fallback)])].filter((key) => key.startsWith(start));
}

/** Whether what is remembered under this key will outlive the tab. */
export function isLasting(key: string): boolean {
  return !(key in fallback);
}

function store(key: string, text: string): boolean {
  try {
    if (text === "null") localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** Browsers limit the size of this state too. Past that, the values last as long as the page. */
function putFallbackOnHistory(): void {
  try {
    history.replaceState({ ...fallback, spare: history.state?.spare }, "");
  } catch {}
}

/** `null` forgets the key. Returns whether the value will outlive this tab. */
export function remember(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  const wasLasting = isLasting(key);
  const isStored = store(key, text);
  if (isStored) delete fallback[key];
  else fallback[key] = text;
  if (!isStored || !wasLasting) putFallbackOnHistory();
  rememberings.value = rememberings.peek() + 1;
  return isStored;
}

/** The state that a new history entry must carry. */
export function historyState(): object {
  return fallback;
}
