/** Practice at home, as docs/reference/interface.md describes it. */
import type { InkBatch } from "./messages";

export interface PracticeQuestion {
  language: string;
  term: string;
  answers?: string;
  guess?: string;
  lines?: number[][];
}

/** What the core has to show a word by. */
export interface PracticeFace {
  picture: string | null;
  /** The computer's sketch, which is empty unless it can draw and recognise the word. */
  ink: InkBatch[];
  clues: string[];
}

export type PracticeAnswer<Question> = Question extends { guess: string }
  ? { verdict: "right" | "close" | "wrong" }
  : Question extends { lines: unknown }
    ? { verdict: "right" | "wrong"; idea: string | null }
    : PracticeFace;
