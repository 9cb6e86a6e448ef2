/** When each word was played and how it went. A record belongs to the word, so it outlasts edits of its list. */
import { signal } from "@preact/signals";
import type { TextKey } from "#generated";
import { isLasting, recall, remember } from "../../../browser/storage";
import { hasFields, isArrayOf, type ThingStore } from "../../things";

const GRADES = ["missed", "hard", "good"] as const;
export type Grade = (typeof GRADES)[number];

export interface Play {
  atMs: number;
  grade: Grade;
  /** The game or practice card. A second result from there corrects the first. */
  origin: string;
}

interface WordRecord {
  word: string;
  /** Oldest first. */
  plays: Play[];
}

const MOST_WORDS = 2000;
const MOST_PLAYS = 12;
const LATEST_MS = Date.UTC(3000, 0);

function isPlay(value: unknown): boolean {
  const { atMs, grade } = Object(value);
  const isTyped = hasFields(value, { atMs: "number", origin: "string" });
  return isTyped && atMs > 0 && atMs < LATEST_MS && GRADES.includes(grade);
}

const isRecord = (value: unknown): value is WordRecord =>
  hasFields(value, { word: "string" }) && isArrayOf(Object(value).plays, isPlay);

export class Records {
  private readonly changes = signal(0);

  constructor(private readonly key: string) {}

  /** Read anew each time, since another tab or a loaded file may have added some. */
  private read(): WordRecord[] {
    void this.changes.value;
    const records = recall<unknown>(this.key);
    return Array.isArray(records) ? records.filter(isRecord) : [];
  }

  private write(records: WordRecord[]): void {
    remember(this.key, records.length > 0 ? records.slice(-MOST_WORDS) : null);
    this.changes.value = this.changes.peek() + 1;
  }

  /** Returns how many of the words had news. */
  private add(news: WordRecord[], combine: (known: Play, added: Play) => Play): number {
    const all = new Map(this.read().map(({ word, plays }) => [word, plays]));
    let changed = 0;
    for (const { word, plays: added } of news) {
      const before = all.get(word) ?? [];
      const byOrigin = new Map(before.map((play) => [play.origin, play]));
      for (const play of added) byOrigin.set(play.origin, combine(byOrigin.get(play.origin) ?? play, play));
      const plays = [...byOrigin.values()].sort((a, b) => a.atMs - b.atMs).slice(-MOST_PLAYS);
      if (JSON.stringify(plays) === JSON.stringify(before)) continue;
      // The words that were played longest ago stand first, and make way first.
      all.delete(word);
      all.set(word, plays);
      changed++;
    }
    if (changed > 0) this.write([...all].map(([word, plays]) => ({ word, plays })));
    return changed;
  }

  get isEmpty(): boolean {
    return this.read().length === 0;
  }

  playsOf(terms: string[]): Play[][] {
    const all = new Map(this.read().map(({ word, plays }) => [word, plays]));
    return terms.map((term) => all.get(term.toLowerCase()) ?? []);
  }

  note(results: { term: string; grade: Grade }[], origin: string): void {
    const atMs = Date.now();
    const news = results.map(({ term, grade }) => ({
      word: term.toLowerCase(),
      plays: [{ atMs, grade, origin }],
    }));
    this.add(news, (known, { grade }) => ({ ...known, grade }));
  }

  forget(terms: string[]): void {
    const words = new Set(terms.map((term) => term.toLowerCase()));
    this.write(this.read().filter(({ word }) => !words.has(word)));
  }

  asThings(field: string, countText: TextKey): ThingStore<WordRecord> {
    return {
      field,
      countText,
      isPrepared: false,
      stock: async () => ({
        count: this.read().length,
        size: JSON.stringify(this.read()).length,
        isLasting: isLasting(this.key),
      }),
      read: async () => this.read(),
      isItem: isRecord,
      merge: async (records) => this.add(records, (known) => known),
    };
  }
}

/** How a group has done with the words of this browser's lists. It names nobody. */
export const classRecords = new Records("word-records");

/** How the person at this browser has done in practice. */
export const practiceRecords = new Records("practice-records");
