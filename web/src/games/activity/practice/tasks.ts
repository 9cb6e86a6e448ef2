/** A round of practice: which words it has, how each is asked, and when one comes back. */
import { bestVoice } from "../../../browser/voices";
import { transport } from "../../../connection";
import type { Reply } from "../../../connection/transport";
import { regionalTag } from "../../../i18n";
import type { PracticeFace } from "../../../protocol";
import { canSpeak, muted } from "../../../ui";
import { practiceRecords } from "../learning/records";
import { byUrgency, isDue, standingOf } from "../learning/schedule";
import type { PracticeList, PracticeWord } from "./handout";

const ROUND_WORDS = 10;
/** A missed word comes back after this many others. */
const CARDS_BETWEEN = 3;

/** In `draw` the pupil draws the word. In all others it is typed: `copy` shows it until typing begins. */
export type Way = "draw" | "sketch" | "hint" | "clues" | "voice" | "copy";

export interface Task extends PracticeWord, PracticeFace {
  way: Way;
}

/** The due words, or if there are none, those that will be due first. */
export function wordsOfRound({ terms }: PracticeList): PracticeWord[] {
  const standings = practiceRecords.playsOf(terms.map(({ term }) => term)).map(standingOf);
  const due = standings.map((standing) => isDue(standing, Date.now()));
  const order = byUrgency(standings, Date.now());
  const places = due.includes(true) ? order.filter((place) => due[place]) : order;
  return places.slice(0, ROUND_WORDS).flatMap((place) => terms[place] ?? []);
}

export const hasVoice = (language: string): boolean =>
  canSpeak && !muted.value && bestVoice(speechSynthesis.getVoices(), regionalTag(language)) !== null;

function wayToAsk({ hint, picture, ink, clues }: PracticeWord & PracticeFace, language: string): Way {
  if (ink.length > 0) return "sketch";
  if (hint || picture) return "hint";
  if (clues.length > 0) return "clues";
  return hasVoice(language) ? "voice" : "copy";
}

/** Pupil and computer draw in turn. A word that the pupil has drawn is asked for at the round's end. */
export async function dealRound(list: PracticeList): Promise<Reply<Task[]>> {
  const { language } = list;
  const words = wordsOfRound(list);
  const replies = await Promise.all(
    words.map(({ term, answers }) => transport.practise({ language, term, answers })),
  );
  const tasks: Task[] = [];
  for (const [place, reply] of replies.entries()) {
    if (!reply.ok) return reply;
    const word = { ...(words[place] as PracticeWord), ...reply.body };
    tasks.push({ ...word, way: wayToAsk(word, language) });
  }
  const drawn = tasks.filter(({ way }) => way === "sketch").filter((_, place) => place % 2 === 1);
  const first = tasks.map((task): Task => (drawn.includes(task) ? { ...task, way: "draw" } : task));
  return { ok: true, body: [...first, ...drawn] };
}

export function withComeback(waiting: Task[], missed: Task): Task[] {
  return [...waiting.slice(0, CARDS_BETWEEN), missed, ...waiting.slice(CARDS_BETWEEN)];
}
