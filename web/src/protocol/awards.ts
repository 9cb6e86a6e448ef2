/** What an ending shows of each person (rule G2). */

export type AwardKind =
  | "clear"
  | "only_one"
  | "thrifty"
  | "snatched"
  | "hard_term"
  | "drew"
  | "acted"
  | "described"
  | "built"
  | "guessed"
  | "whispered"
  | "close"
  | "dared"
  | "teamed"
  | "tried"
  | "played";

export interface Award {
  seat: number;
  kind: AwardKind;
  /** How often the player did it. The term and the picture are of the best time. */
  count: number;
  term: string;
  terms?: Record<string, string>;
  /** An index in the gallery. */
  picture: number | null;
}

export interface EveningPlayer {
  seat: number;
  stars: number;
  awards: { kind: AwardKind }[];
  pictures: number[];
}
