/** The album and the personal bests, as parts of "My things". */
import { isLasting, keysStartingWith, recall, remember } from "../browser/storage";
import { type AlbumEntry, countAlbum, fillAlbum, readAlbum } from "../games/album-store";
import { GAMES } from "../games/registry";
import { hasFields, isArrayOf, type ThingStore } from "../games/things";

function isInk(batch: unknown): boolean {
  const isBatch = hasFields(batch, { stroke: "number", color: "number", width: "number" });
  return isBatch && isArrayOf(Object(batch).points, Number.isFinite);
}

function hasEntryShape(value: unknown): value is AlbumEntry {
  const { game, picture, ink } = Object(value);
  return (
    hasFields(value, { name: "string", language: "string", keptAtMs: "number" }) &&
    Object.keys(GAMES).includes(game) &&
    hasFields(picture, { kind: "string", term: "string", maker: "string" }) &&
    isArrayOf(picture.guessers, (name) => typeof name === "string") &&
    /^[\w-]*$/.test(picture.picture ?? "") &&
    isArrayOf(ink, isInk)
  );
}

/** Without what only the game of that day needed. */
function forKeeps({ game, name, language, keptAtMs, picture, ink }: AlbumEntry): AlbumEntry {
  return { game, name, language, keptAtMs, picture, ink };
}

async function isEntry(value: unknown): Promise<boolean> {
  return hasEntryShape(value) && (await GAMES[value.game].loadGalleryPart()).read(value) !== null;
}

export const albumStore: ThingStore<AlbumEntry> = {
  field: "album",
  countText: "things.album",
  isPrepared: false,
  async stock() {
    const { count, isSaved } = await countAlbum();
    return { count, size: count, isLasting: isSaved };
  },
  read: async () => (await readAlbum()).entries.map(forKeeps),
  isItem: isEntry,
  merge: (entries) => fillAlbum(entries.map(forKeeps)),
};

const BEST = "best:";

/** `key` names the kind of game, as PersonalBest.tsx has written it. */
interface Best {
  key: string;
  merit: number;
}

function isBest(value: unknown): value is Best {
  const isWhole = hasFields(value, { key: "string", merit: "number", count: "number", text: "string" });
  return isWhole && Object(value).key.startsWith(BEST);
}

const bests = (): Best[] =>
  keysStartingWith(BEST)
    .map((key): unknown => ({ ...recall<object>(key), key }))
    .filter(isBest);

export const bestStore: ThingStore<Best> = {
  field: "bests",
  countText: "things.bests",
  isPrepared: false,
  async stock() {
    const all = bests();
    const size = all.reduce((sum, { merit }) => sum + merit, 0);
    return { count: all.length, size, isLasting: all.every(({ key }) => isLasting(key)) };
  },
  read: async () => bests(),
  isItem: isBest,
  async merge(items) {
    let added = 0;
    for (const { key, ...best } of items) {
      if (best.merit <= (recall<Best>(key)?.merit ?? 0)) continue;
      remember(key, best);
      added++;
    }
    return added;
  },
};
