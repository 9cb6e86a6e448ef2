/** The game's view, settings and moves, as docs/reference/protocol-games.md describes them. */
import type { Command, GameView, Level, Mode, PictureFacts, Range, SummaryFacts } from "../../protocol";
import type { Topic } from "./pictures/topics";

declare module "../../protocol/view" {
  interface Games {
    activity: {
      view: ActivityView;
      settings: ActivitySettings;
      ranges: {
        seconds: Range;
        modes: Mode[];
        deck: Deck[];
        ends_with: Ending[];
        turns: Range;
        topics: Topic[];
        minutes: Range;
        level: Level[];
      };
      picture: PictureFacts & { kind: "ink" | "puppet"; prompt: number };
      summary: SummaryFacts & { game: "activity"; words: PlayedWord[] };
      moves: ActivityMoves;
    };
  }
}

export interface ActivityMoves {
  swap: Command;
  describe_instead: Command;
  begin: Command<{ medium?: Medium }>;
  delegate: Command<{ to: number }>;
  give_up: Command;
  partly: Command;
  guess: Command<{ text: string }, { verdict: Verdict }>;
  whisper: Command<{ text: string }>;
  shrug: Command;
  clue: Command<{ text: string; confirmed?: boolean }>;
  award: Command<{ team: number | null; guesser?: number; turn?: number }>;
  pass: Command;
  next: Command;
}

export const MODES: readonly Mode[] = ["draw", "describe", "act"];
type Deck = "built_in" | "mixed" | "own";
type Ending = "finish" | "words" | "performers";
export type Medium = "screen" | "room";
export type Verdict = "right" | "close" | "wrong";

export interface Team {
  team: number;
  seats: number[];
  position: number;
}

export interface Guess {
  index: number;
  seat: number;
  text: string;
  verdict?: Verdict;
  whole?: boolean;
}

/** A term, with its icon and a list's hint if it has them. */
export interface CardFace {
  term: string;
  picture?: string;
  hint?: string;
}

export interface PlayedWord {
  term: string;
  terms?: Revealed["terms"];
  hint?: string;
  mode: Mode;
  guessed: boolean;
}

interface Outcome {
  team: number | null;
  seat: number | null;
  from: number | null;
  corrected: boolean;
}

/** A term that is out: in the room's language, and in each at the table that has it. */
export interface Revealed {
  term: string;
  terms: Record<string, string>;
}

export interface Whisper {
  seat: number;
  text: string;
  right: boolean;
}

export type Result = CardFace & Revealed & Outcome & { described?: true; whispers: Whisper[] };

/** A result with what is needed to correct it. */
export interface TurnResult extends Revealed, Outcome {
  turn: number;
  performer: number;
  guessing_teams: number[];
}

export interface ActivityView extends GameView<ActivityMoves> {
  phase: "ready" | "perform" | "result" | "over";
  turn: number;
  turns_left: number | null;
  minutes_left: number | null;
  replay: boolean;
  /** The finish ends the game. Otherwise a pawn goes round again. */
  race: boolean;
  team: number;
  performer: number;
  next_performer: number | null;
  mode: Mode;
  points: number;
  open: boolean;
  medium: Medium;
  guessing_teams: number[];
  surface: boolean;
  can_swap: boolean;
  deputies: number[];
  partly: number;
  /** The seats that have said that they are lost, and haven't guessed since. */
  stumped: number[];
  /** All the performer's teammates are computers, which see only the screen and read only typed clues. */
  computers_guess: boolean;
  /** A player can't hear, so the clues are to be typed. */
  types_clues: boolean;
  track: (Mode | null)[];
  teams: Team[];
  guesses: Guess[];
  clues: { index: number; text: string }[];
  /** What this device's seats have whispered, until the result. */
  whispered?: Omit<Whisper, "right">[];
  result?: Result;
  last_turn?: TurnResult;
  secret?: CardFace & { parts: string[]; can_describe?: true };
  words?: PlayedWord[];
}

export interface ActivitySettings {
  seconds: number;
  short_track: boolean;
  modes: Mode[];
  swap: boolean;
  deck: Deck;
  ends_with: Ending;
  together: boolean;
  turns: number;
  topics: Topic[];
  all_open: boolean;
  minutes: number | null;
  replay_missed: boolean;
  level: Level;
  pictures: string[];
}
