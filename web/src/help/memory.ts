/** What this browser has been taught: the guides by their game's name, and the tips by their text's key. */
import { signal } from "@preact/signals";
import { recall, remember } from "../browser/storage";
import { useTimeout } from "../ui";

const taught = signal(recall<string[]>("taught") ?? []);

export const teaches = signal(recall<boolean>("teaches") !== false);

export function isTaught(lesson: string): boolean {
  return taught.value.includes(lesson);
}

export function noteTaught(lesson: string): void {
  taught.value = [...new Set([...taught.value, lesson])];
  remember("taught", taught.value);
}

/** What the game takes off the screen sooner than `afterMs` comes again. */
export function useTaughtAfter(lesson: string, afterMs: number): void {
  useTimeout(() => noteTaught(lesson), afterMs, [lesson]);
}

/** Switching it on starts the tips over, for a device that passes to another child. */
export function setTeaches(value: boolean, game: string): void {
  teaches.value = value;
  remember("teaches", value);
  taught.value = [];
  // The switch stands below this game's guide.
  noteTaught(game);
}
