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
