/** The view of docs/reference/protocol.md. tests/protocol.test.js holds these types against the server. */
import type { Reason } from "#generated";
import type { Award, EveningPlayer } from "./awards";
import type { CallView } from "./call";

/** Each game adds its `{ view, settings, ranges, picture, summary, moves }` here, from its own protocol.ts. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface Games {}

export type GameName = keyof Games;
export type Settings<G extends GameName = GameName> = Games[G]["settings"];

export type CardLevel = "pictures" | "easy" | "all";

/** How well the computer players play. */
export type Level = "easy" | "medium" | "hard";

/** What a player has said that they need. */
export type Need = "cant_hear" | "cant_see" | "team_describes";

export interface Seat extends Partial<Record<Need, true>> {
  seat: number;
  name: string;
  animal: number;
  cards: CardLevel;
  language: string;
  team: number | null;
  device: number | null;
  connected: boolean;
  computer?: true;
  pupil?: true;
  /** Only the host can change it. */
  fixed_name?: true;
}

export interface RoomOptions {
  locked: boolean;
  remote: boolean;
  tv_text: boolean;
  family_filter: boolean;
  one_language: boolean;
  allow_guest_terms: boolean;
  cheers: boolean;
}

export interface Claim {
  device: number;
  seat: number;
}

export interface Knock {
  device: number;
  name: string | null;
}

/** A device that may come in, and has no seat in this game. */
export interface Watcher {
  device: number;
  admitted: boolean;
  connected: boolean;
  name: string | null;
  /** The same browser's other device. */
  beside: number | null;
}

export interface Rules {
  min_seats: number;
  max_seats: number;
  max_teams: number;
  min_seats_in_play: number;
  min_team_size: number;
  joins_in_play: boolean;
  /** What a group plays that is too large for this game. */
  larger_game: { game: GameName; max_seats: number } | null;
}

export interface Range {
  min: number;
  max: number;
}

export interface RoomView<G extends GameName = GameName> {
  code: string;
  game: G;
  language: string;
  phase: "lobby" | "playing" | "over";
  paused: boolean;
  pause_reason: "host" | "away" | "restart" | null;
  /** The pause after a restart is about to end by itself. */
  resuming: boolean;
  /** True for a stand-in too. */
  host: boolean;
  stand_in: boolean;
  /** It is the host only until the first host's device returns. */
  borrowed_host: boolean;
  at_door: false;
  device: number;
  host_device: number;
  mine: number[];
  may_cheer: number[];
  rules: Rules;
  settings: Settings<G>;
  ranges: Games[G]["ranges"] | null;
  options: RoomOptions;
  start_blocker: Reason | null;
  start_remedy: Partial<Settings<G>>;
  seats: Seat[];
  bench: Seat[];
  knocks: Knock[];
  claims: Claim[];
  terms: { listed: number; from_guests: number; mine: number };
  /** The listed term that the host is showing in the lobby. */
  presented?: { index: number; term: string; hint?: string; picture?: string };
  match: number;
  gallery: number;
  summaries: number;
  gallery_full: boolean;
  highlights: number[];
  wiped: number[];
  /** Once a game is over. */
  evening?: { games: number; players: EveningPlayer[] };
  /** Only the host gets these three. */
  watchers?: Watcher[];
  outside_call?: number[];
  banned?: { device: number; name: string }[];
  call?: CallView;
}

/** A command's fields, and what an `ok` adds. */
export interface Command<Fields = Record<never, never>, Reply = unknown> {
  fields: Fields;
  reply: Reply;
}

/** For each move that this device may make now, the seats that may. `null` is the host. */
export type May<Moves> = { [Verb in keyof Moves]?: (number | null)[] };

export interface ChosenPicture {
  name: string;
  guessed: boolean;
}

/** What the views of all games have in common. */
export interface GameView<Moves = unknown> {
  phase: string;
  prompt: number;
  ms_left: number;
  /** The timer's length, where it may differ from the setting. */
  seconds?: number;
  ticking: boolean;
  active_seat: number | null;
  /** A game with turns has `pass`, which the room's menu offers. */
  may: May<Moves & { pass: Command }>;
  winners: number[];
  /** The seats that the host may now move to another team. */
  may_change_team?: number[];
  feat?: Feat;
  /** Once it is over. */
  awards?: Award[];
  /** At the end of a game of chosen pictures. */
  chosen?: ChosenPicture[];
}

/** How this device's only player did in a game that is over. */
export interface Feat {
  /** More is better, and 0 is nothing to keep. */
  merit: number;
  unit: "points" | "spaces" | "turns";
  count: number;
  /** What two games must share for their feats to be compared. */
  conditions: unknown[];
}

export interface View<G extends GameName = GameName> {
  type: "view";
  room: RoomView<G>;
  game: Games[G]["view"] | null;
}

/** All that a device learns while it waits at the door. */
export interface DoorView {
  type: "view";
  room: {
    code: string;
    at_door: true;
    device: number;
    name: string | null;
    host: false;
    seats: [];
    mine: [];
  };
  game: null;
}

export function isViewOf<G extends GameName>(view: View | null, game: G): view is View & View<G> {
  return view?.room.game === game;
}

/** The host, and not a stand-in, who only keeps the game going. */
export function ownsRoom(room: RoomView): boolean {
  return room.host && !room.stand_in;
}

/** The seats of this game, and those that sit it out. */
export function allSeats(room: RoomView): Seat[] {
  return [...room.seats, ...room.bench];
}

export function sitsOut(room: RoomView): boolean {
  return room.bench.some(({ device }) => device === room.device);
}

export function hasClass(room: RoomView): boolean {
  return room.seats.some(({ pupil }) => pupil);
}

export function hasComputers(room: RoomView): boolean {
  return room.seats.some(({ computer }) => computer);
}

/** This device's seat, if all the others are computers. */
export function soloSeat(room: RoomView): Seat | undefined {
  const [person, another] = room.seats.filter(({ computer }) => !computer);
  return person && !another && hasComputers(room) && room.mine.includes(person.seat) ? person : undefined;
}

export function hasTeams(room: RoomView): boolean {
  return room.rules.max_teams > 1;
}
