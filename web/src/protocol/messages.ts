/** Every command and message of docs/reference/protocol.md. A game's moves are in its own protocol.ts. */
import type { Reason } from "#generated";
import type { SignalData } from "./call";
import type { ListedTerm, ListReport, ListTable, Note } from "./terms";
import type {
  CardLevel,
  Command,
  DoorView,
  GameName,
  Games,
  Need,
  RoomOptions,
  Settings,
  View,
} from "./view";

export interface Commands {
  sit: Command<
    { name: string; animal?: number; team?: number; pupil?: boolean; outgrow?: boolean; language?: string },
    { seat: number }
  >;
  add_computer: Command<{ name?: string; team?: number }, { seat: number }>;
  rename: Command<{ seat: number; name?: string; animal?: number }>;
  cards: Command<{ seat: number; cards?: CardLevel; language?: string }>;
  needs: Command<{ seat: number } & Partial<Record<Need, boolean>>>;
  leave: Command<{ seat: number }>;
  kick: Command<({ seat: number } | { device: number }) & { stay?: boolean }>;
  unban: Command<{ device: number }>;
  knock: Command<{ name: string }>;
  admit: Command<{ device: number; seat?: number }>;
  decline: Command<{ device: number }>;
  get_rescue_code: Command<Record<never, never>, { code: string }>;
  team: Command<{ seat: number; team: number }>;
  shuffle: Command<{ teams?: number }>;
  order: Command<{ seats: number[] }>;
  configure: Command<{ settings: Partial<Settings> }>;
  options: Command<Partial<RoomOptions> & { language?: string }>;
  start: Command;
  pause: Command;
  resume: Command;
  end: Command;
  rematch: Command;
  switch_game: Command<{ game: GameName }>;
  hand_over: Command<{ seat: number }>;
  claim: Command<{ seat: number | null }>;
  answer_claim: Command<{ device: number; approve: boolean }>;
  set_terms: Command<{ data: string }, ListReport>;
  add_term: Command<{ text: string }>;
  remove_term: Command<{ text: string }>;
  clear_guest_terms: Command;
  prefer_terms: Command<{ terms: number[] }>;
  present: Command<{ term: number | null }>;
  wipe: Command<{ index?: number; attempt?: number }>;
  close: Command;
}

export interface Refusal {
  type: "error";
  id?: number;
  code: string;
  reason: Reason | "unreachable";
  message: string;
  field?: string;
  word?: string;
  problem?: Note;
  table?: ListTable;
}

export type Answer<Reply = unknown> = ({ type: "ok"; id: number; repeat?: true } & Reply) | Refusal;

export type InkTool = "undo" | "clear" | "pose";

/** One ink message without its envelope. `points` alternates x and y. */
export interface InkBatch {
  stroke: number;
  from?: number;
  color: number;
  width: number;
  points: number[];
  tool?: InkTool;
}

type Cheer = { type: "cheer"; seat: number; kind: number };

type Ink = { type: "ink"; seat: number; prompt: number } & InkBatch;

/** What the gallery's pictures of all games have. Those of an earlier release lack the optional fields. */
export interface PictureFacts {
  term: string;
  terms?: Record<string, string>;
  maker: string;
  guessers: string[];
  seat?: number;
  guesser_seats?: number[];
  merit?: number;
  match?: number;
  language?: string;
  team?: number | null;
  picture?: string;
}

/** What the gallery's summaries of all games have. */
export interface SummaryFacts {
  match: number;
  language: string;
  first_picture: number;
  pictures: number;
  scores: { team?: number; seats: number[]; names: string[]; score: number; won: boolean }[];
}

/** What a client sends without an id. */
export type ClientMessage =
  | { type: "hello"; token?: string; beside?: string; ticket?: string; rescue?: string }
  | { type: "ping" | "get_ink" | "get_terms" | "get_ticket" | "call_leave" }
  | { type: "get_picture" | "get_summary"; index: number }
  | { type: "call_join"; microphone: boolean; camera: boolean }
  | { type: "call_signal"; to: number; data: SignalData }
  | Cheer
  | Ink;

export type ServerMessage =
  | { type: "welcome"; protocol: number; token: string; last_id: number }
  | { type: "pong"; busy?: true }
  | { type: "ink_synced"; prompt: number }
  | { type: "terms"; terms: ListedTerm[]; from_guests: string[] }
  | { type: "picture"; match: number; index: number; picture: Games[GameName]["picture"]; ink: Ink[] }
  | { type: "summary"; index: number; summary: Games[GameName]["summary"] }
  | { type: "ticket"; ticket: string }
  | { type: "call_joined"; member: number; configuration: RTCConfiguration }
  | { type: "call_signal"; from: number; data: SignalData }
  | Cheer
  | View
  | Answer
  | Ink;

/** What a link brings. Only a session sees the view from the door. */
export type Incoming = ServerMessage | DoorView;

export type Message<Type extends ServerMessage["type"]> = Extract<ServerMessage, { type: Type }>;
