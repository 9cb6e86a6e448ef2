/** The game's view, settings and moves, as docs/reference/protocol-games.md describes them. */
import type { Command, Level, Range, SummaryFacts } from "../../protocol";
import type { LaidPiece, WoodMoves, WoodPictureFacts, WoodView } from "../wood/protocol";

declare module "../../protocol/view" {
  interface Games {
    leglos: {
      view: LeglosView;
      settings: LeglosSettings;
      ranges: { seconds: Range; guessing: Guessing[]; level: Level[] };
      picture: WoodPictureFacts;
      summary: SummaryFacts & { game: "leglos" };
      moves: LeglosMoves;
    };
  }
}

export interface LeglosMoves extends WoodMoves {
  begin: Command;
  skip: Command;
  give_up: Command;
  peeked: Command;
  guess: Command<{ number: number }>;
  award: Command<{ seats: number[] }>;
  miss: Command<{ guesser: number }>;
  unmiss: Command<{ guesser: number }>;
  correct: Command<{ attempt: number; seats: number[] }>;
  pass: Command;
  next: Command;
}

export type Guessing = "tap" | "aloud";

export interface LeglosSettings {
  seconds: number;
  advanced: boolean;
  guessing: Guessing;
  first_artist: number | null;
  level: Level;
  pictures: string[];
}

export interface Player {
  seat: number;
  score: number;
  gained: number;
  cubes: number;
  in: boolean;
  guessed: boolean;
  wrong: number | null;
}

/** A wrong guess. A call has no `number`. */
export interface Miss {
  seat: number;
  number: number | null;
}

export interface Attempt {
  number: number | null;
  seats: number[];
  tapped: number[];
  corrected: boolean;
  misses: Miss[];
  table: LaidPiece[];
  wiped: boolean;
}

/** What the artist can say of a guesser's call. */
export type Standing = "in" | "right" | "tapped" | "denied" | "closed";

export interface LeglosView extends WoodView<LeglosMoves> {
  phase: "look" | "build" | "tally" | "over";
  artist: number;
  next_artist: number | null;
  peeking: boolean;
  guessing: Guessing;
  players: Player[];
  attempts: Attempt[];
  last_picture: boolean;
  can_reopen: boolean;
  take_back_until: number | null;
  ended_by: "time" | "wood" | "numbers" | "cubes" | "gave_up" | "cut_short" | null;
  last_round?: Pick<LeglosView, "round" | "artist" | "board" | "attempts">;
  calls?: { attempt: number | null; guessers: { seat: number; standing: Standing }[] };
}
