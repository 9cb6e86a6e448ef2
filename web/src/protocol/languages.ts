/** Which language a view's words are in. */
import type { RoomView } from "./view";

/** That of a seat's cards and tiles. Without a seat, it is the room's. */
export function languageOf(room: RoomView, seat: number | null | undefined): string {
  const own = room.seats.find((other) => other.seat === seat)?.language;
  return own && !room.options.one_language ? own : room.language;
}

/** That of this device's tiles, which is its first seat's. */
export const myLanguage = (room: RoomView): string => languageOf(room, room.mine[0]);

/** Some player's own language is not the room's. */
export const hasOtherLanguages = (room: RoomView): boolean =>
  room.seats.some(({ language }) => language !== room.language);

interface Translated {
  term: string;
  /** By language, if the table has several. */
  terms?: Record<string, string>;
  /** That of `term`. The default is the room's. */
  language?: string;
}

/** A term in this device's language, if it has a word there. */
export function myWording(
  room: RoomView,
  { term, terms, language = room.language }: Translated,
): { term: string; language: string } {
  const own = terms?.[myLanguage(room)];
  return own ? { term: own, language: myLanguage(room) } : { term, language };
}
