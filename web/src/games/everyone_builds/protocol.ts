/** The game's view, settings and moves, as docs/reference/protocol-games.md describes them. */
import type { Command, Range, SummaryFacts } from "../../protocol";
import type { LaidPiece, WoodMoves, WoodPictureFacts, WoodView } from "../wood/protocol";

declare module "../../protocol/view" {
  interface Games {
    everyone_builds: {
      isVariant: true;
      view: BuildsView;
      settings: { seconds: number; rounds: number };
      ranges: { seconds: Range; rounds: Range };
      picture: WoodPictureFacts;
      summary: SummaryFacts & { game: "everyone_builds" };
      moves: BuildsMoves;
    };
  }
}

export interface BuildsMoves extends WoodMoves {
  begin: Command;
  done: Command<{ done?: boolean }>;
  guess: Command<{ number: number }>;
  next: Command;
}

export interface Player {
  seat: number;
  score: number;
  gained: number;
  /** The game waits for this player's picture or guess. */
  awaited: boolean;
}

/** A picture that has had its turn. */
export interface Attempt {
  artists: number[];
  number: number;
  seats: number[];
  /** Empty until the tally. */
  table: LaidPiece[];
  bonus: number;
  wiped: boolean;
}

export interface BuildsView extends WoodView<BuildsMoves> {
  phase: "look" | "build" | "guess" | "reveal" | "tally" | "over";
  seconds: number;
  artist: number | null;
  artists: number[];
  pictures: number;
  guesses: { seats: number[]; number: number }[];
  attempts: Attempt[];
  players: Player[];
  own_guess?: number;
}
