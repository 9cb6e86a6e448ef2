/** Which words need a turn, by FSRS, the scheduler that Anki uses. */
import { createEmptyCard, fsrs, Rating } from "ts-fsrs";
import type { Play } from "./records";

export const STAGES = ["missed", "new", "learning", "sits"] as const;
export type Stage = (typeof STAGES)[number];

export interface Standing {
  stage: Stage;
  plays: Play[];
  /** When it should come again. */
  dueMs: number;
}

/** A word sits once it is expected to last from one week's lesson to the next. */
const SITTING_DAYS = 7;
const DAY_MS = 24 * 60 * 60 * 1000;
const RATINGS = { missed: Rating.Again, hard: Rating.Hard, good: Rating.Good } as const;

// It counts in days: a game or a round of practice repeats its own misses.
const scheduler = fsrs({ learning_steps: [], relearning_steps: [] });

const dayOf = (ms: number): string => new Date(ms).toDateString();

/** To get a word minutes after it was shown proves little, so a miss marks its whole day. */
export function standingOf(plays: Play[]): Standing {
  const last = plays.at(-1);
  if (!last) return { stage: "new", plays, dueMs: 0 };
  if (plays.some(({ atMs, grade }) => grade === "missed" && dayOf(atMs) === dayOf(last.atMs))) {
    return { stage: "missed", plays, dueMs: last.atMs + (last.grade === "missed" ? 0 : DAY_MS) };
  }
  let card = createEmptyCard(plays[0]?.atMs);
  for (const { atMs, grade } of plays) card = scheduler.next(card, atMs, RATINGS[grade]).card;
  return { stage: card.stability >= SITTING_DAYS ? "sits" : "learning", plays, dueMs: card.due.getTime() };
}

/** Today's misses have just been seen, so new words go before them. */
function urgencyOf({ stage, plays }: Standing, nowMs: number): number {
  if (stage === "missed") return dayOf(plays.at(-1)?.atMs ?? 0) === dayOf(nowMs) ? 2 : 0;
  return stage === "new" ? 1 : 3;
}

/** The places of the words, most urgent first. Those due on one day are shuffled, so that nobody can foresee them. */
export function byUrgency(standings: Standing[], nowMs: number): number[] {
  const keyed = standings.map((standing, place) => ({
    place,
    urgency: urgencyOf(standing, nowMs),
    day: new Date(standing.dueMs).setHours(0, 0, 0, 0),
    lot: Math.random(),
  }));
  keyed.sort((a, b) => a.urgency - b.urgency || a.day - b.day || a.lot - b.lot);
  return keyed.map(({ place }) => place);
}

/** A word is due for the whole of its day. */
export const isDue = ({ dueMs }: Standing, nowMs: number): boolean =>
  dueMs <= nowMs || dayOf(dueMs) === dayOf(nowMs);
