/** The cards to print: the built-in deck, or a group's list dealt onto cards. */
import { request } from "../connection/http";
import type { Refusal } from "../connection/protocol";
import { MODES, type Mode } from "../games/activity/view";
import { isTooBig, type ListedTerm, localProblem, type Note } from "../terms/list";
import { range } from "../ui";

export const OPEN_ROUND_POINTS = 6;
const LEAST_POINTS = 3;
const OPEN_ROUND_EVERY = 8;
const LONGER_FROM_LETTERS = [6, 12];

/** A line without a term is left to be written on. */
export type CardLine = { mode: Mode; term?: string; points?: number };
export type Card = CardLine[];

export type Cards = { cards: Card[]; warnings: Note[] } | { problem: Note } | { refusal: Refusal };

/** As in a game on screen: a longer term is worth more, and one in eight is an open round. */
function estimatePoints(term: string, index: number): number {
  if (index % OPEN_ROUND_EVERY === OPEN_ROUND_EVERY - 1) return OPEN_ROUND_POINTS;
  return LEAST_POINTS + LONGER_FROM_LETTERS.filter((letters) => term.length >= letters).length;
}

/** A term that names no mode goes wherever it evens the three piles out. */
function dealCards(terms: ListedTerm[]): Card[] {
  const piles: Record<Mode, CardLine[]> = { draw: [], describe: [], act: [] };
  const lowest = (): Mode =>
    MODES.reduce((low, mode) => (piles[mode].length < piles[low].length ? mode : low));
  const placedFirst = [...terms.filter(({ mode }) => mode), ...terms.filter(({ mode }) => !mode)];
  for (const [index, { term, mode: wish, points }] of placedFirst.entries()) {
    const mode = wish ?? lowest();
    piles[mode].push({ mode, term, points: points ?? estimatePoints(term, index) });
  }
  const count = Math.max(...MODES.map((mode) => piles[mode].length));
  return range(0, count - 1).map((card) => MODES.map((mode) => piles[mode][card] ?? { mode }));
}

export async function loadDeck(language: string): Promise<Cards> {
  const reply = await request<{ cards: Card[] }>(`api/deck/${language}`);
  return reply.ok ? { cards: reply.body.cards, warnings: [] } : { refusal: reply.refusal };
}

export async function loadList(file: Blob): Promise<Cards> {
  if (isTooBig(file)) return { problem: localProblem("too_big") };
  const init = { method: "POST", body: file };
  const reply = await request<{ terms: ListedTerm[]; warnings: Note[] }>("api/terms", init);
  if (reply.ok) return { cards: dealCards(reply.body.terms), warnings: reply.body.warnings };
  return reply.refusal.problem ? { problem: reply.refusal.problem as Note } : { refusal: reply.refusal };
}
