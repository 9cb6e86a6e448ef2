/** The cards to print: the built-in deck, or a group's list dealt onto cards. */
import { transport } from "../../../connection";
import type { ListedTerm, Mode } from "../../../protocol";
import type { Draft } from "../../../tables/draft";
import { type Outcome, readTable } from "../../../tables/reading";
import { range } from "../../../ui";
import { MODES } from "../protocol";
import { fileOfTerms } from "../terms/csv";
import { openList, type SavedList } from "../terms/saved-lists";

/** A line without a term is left to be written on. */
export type CardLine = {
  mode: Mode;
  term?: string;
  hint?: string;
  points?: number;
  picture?: string | null;
  topics?: string[];
};
export type PicturedLine = CardLine & { term: string; picture: string };
export type Card = CardLine[];

/** A draft is a remembered list that needs a look. */
export type Cards = { cards: Card[] } | { trouble: Outcome } | { draft: Draft };

/** A card takes one term from each mode's pile, for as long as any pile lasts. */
function cardsFrom(piles: Record<Mode, CardLine[]>): Card[] {
  const count = Math.max(...MODES.map((mode) => piles[mode].length));
  return range(0, count - 1).map((card) => MODES.map((mode) => piles[mode][card] ?? { mode }));
}

/** A term that names no mode goes wherever it evens the three piles out. */
function dealCards(listed: ListedTerm[], worths: number[]): Card[] {
  const piles: Record<Mode, CardLine[]> = { draw: [], describe: [], act: [] };
  const lowest = (): Mode =>
    MODES.reduce((low, mode) => (piles[mode].length < piles[low].length ? mode : low));
  const terms = listed.map((term, index) => ({ ...term, points: worths[index] }));
  const placedFirst = [...terms.filter(({ mode }) => mode), ...terms.filter(({ mode }) => !mode)];
  for (const { term, hint, mode: wish, points } of placedFirst) {
    const mode = wish ?? lowest();
    piles[mode].push({ mode, term, hint, points });
  }
  return cardsFrom(piles);
}

const linesAbout = (deck: Card[], topics: string[]): CardLine[] =>
  deck.flat().filter((line) => topics.length === 0 || line.topics?.some((topic) => topics.includes(topic)));

/** Anything can be described, so a long pile gives terms to that one. A pile that is still short repeats its own. */
function evenedOut(piles: Record<Mode, CardLine[]>): Record<Mode, CardLine[]> {
  const { draw, describe, act } = piles;
  const longest = (): CardLine[] => (draw.length > act.length ? draw : act);
  while (longest().length > describe.length + 1) describe.push({ ...longest().pop(), mode: "describe" });
  const count = Math.max(longest().length, describe.length);
  const filled = (pile: CardLine[]): CardLine[] =>
    range(0, count - 1).flatMap((card) => pile[card % pile.length] ?? []);
  return { draw: filled(draw), describe: filled(describe), act: filled(act) };
}

/** The deck's terms about any of these topics, dealt onto new cards. No topic at all means the whole deck. */
export function cardsAbout(deck: Card[], topics: string[]): Card[] {
  if (topics.length === 0) return deck;
  const lines = linesAbout(deck, topics);
  const pile = (mode: Mode): CardLine[] => lines.filter((line) => line.mode === mode);
  return cardsFrom(evenedOut({ draw: pile("draw"), describe: pile("describe"), act: pile("act") }));
}

/** The terms that have a picture, mode by mode. Each gets a card to itself. */
export function picturedLines(deck: Card[], topics: string[]): PicturedLine[] {
  const lines = linesAbout(deck, topics).filter((line): line is PicturedLine => Boolean(line.picture));
  return MODES.flatMap((mode) => lines.filter((line) => line.mode === mode));
}

export async function loadDeck(language: string): Promise<Cards> {
  const reply = await transport.deck(language);
  return reply.ok ? { cards: reply.body.cards } : { trouble: { refusal: reply.refusal } };
}

/** The core reads the terms once more, since it says what each is worth. */
export async function loadList(list: SavedList): Promise<Cards> {
  const opened = await openList(list);
  if (!("terms" in opened)) return { draft: opened };
  const outcome = await readTable(fileOfTerms(opened.terms));
  return "terms" in outcome ? { cards: dealCards(outcome.terms, outcome.worths) } : { trouble: outcome };
}
