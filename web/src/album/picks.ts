/** Which pictures a sprint asks for. */

const DAY_MS = 86_400_000;

/** The day on the device's own calendar, counted from 1970. */
export const dayOf = (date: Date): number =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** FNV-1a, stirred once more so that names which end alike don't stay together. */
function hashOf(text: string): number {
  const hash = [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 2166136261);
  return Math.imul(hash ^ (hash >>> 15), 2246822519) >>> 0;
}

function inOrderOf(names: readonly string[], rank: (name: string) => number): string[] {
  const ranked = names.map((name) => ({ name, rank: rank(name) }));
  return ranked.sort((one, other) => one.rank - other.rank).map(({ name }) => name);
}

/** The same for everyone on that day. The days go through one shuffled pile, and then through the next. */
export function picturesOfDay(names: readonly string[], day: number, count: number): string[] {
  const daysPerPile = Math.floor(names.length / count);
  const pile = inOrderOf(names, (name) => hashOf(`${Math.floor(day / daysPerPile)} ${name}`));
  const first = (day % daysPerPile) * count;
  return pile.slice(first, first + count);
}

/** At random, but those that the album lacks come first. */
export function picturesToCollect(names: readonly string[], owned: Set<string>, count: number): string[] {
  return inOrderOf(names, (name) => Number(owned.has(name)) + Math.random()).slice(0, count);
}
