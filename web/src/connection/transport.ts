import type {
  ClientMessage,
  GameName,
  Incoming,
  ListReading,
  Mode,
  PracticeAnswer,
  PracticeQuestion,
  Refusal,
} from "../protocol";

export const UNREACHABLE: Refusal = {
  type: "error",
  code: "unreachable",
  reason: "unreachable",
  message: "The server can't be reached.",
};

export type Reply<Body> = { ok: true; body: Body } | { ok: false; refusal: Refusal };

interface DeckTerm {
  term: string;
  mode: Mode;
  points: number;
  picture: string | null;
  topics: string[];
}

export interface NewRoom {
  code: string;
  /** The host's. */
  token: string;
}

export interface Invite {
  url: string;
  tv_url: string;
  secure_url: string | null;
  /** Only on the server's own computer: its IP addresses, the likeliest first. */
  own_addresses?: string[];
}

/** A command, whose other fields `Session` has checked. */
export type Unnumbered = { type: string; prompt?: number };
export type Numbered = Unnumbered & { id: number };

/** A pasted NUL or half an emoji would make the whole message unreadable, and so unanswerable. */
function readable(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/[\0\p{Surrogate}]/gu, "\ufffd") : value;
}

export function encode(message: ClientMessage | Numbered | PracticeQuestion): string {
  return JSON.stringify(message, readable);
}

/** One connection to a room, which says hello by itself. */
export interface Link {
  /** False while it isn't open. */
  send(message: ClientMessage | Numbered): boolean;
  /** Finds out soon whether the link is still alive. */
  ping(): void;
  /** Ends the link without a further event. */
  close(): void;
}

export interface LinkEvents {
  received(messages: Incoming[]): void;
  lost(wasOpen: boolean): void;
}

export interface Caller {
  code: string;
  tv: boolean;
  token: string | undefined;
  /** This browser's token for the room's other page, so that the host's own TV needn't knock. */
  beside: string | undefined;
  /** With the right code, the device becomes the host. */
  rescue?: string;
}

/** All that the page asks of the core, wherever that runs. */
export interface Transport {
  createRoom(game: GameName, language: string, password?: string): Promise<Reply<NewRoom>>;
  connect(caller: Caller, events: LinkEvents): Link;
  deck(language: string): Promise<Reply<{ cards: DeckTerm[][] }>>;
  practise<Question extends PracticeQuestion>(question: Question): Promise<Reply<PracticeAnswer<Question>>>;
  readList(file: Blob): Promise<Reply<ListReading>>;
}

/** Only a server lets other devices in. The pocket shows nothing that would call these. */
export interface Invitations {
  /** `address` is one of `own_addresses`. */
  invite(code: string, address?: string): Promise<Reply<Invite>>;
  /** The address of the invitation's QR code. */
  qrImage(code: string, address?: string): string;
}
