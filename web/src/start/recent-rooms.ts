import { recall, remember } from "../browser/storage";
import { loadToken } from "../connection/tokens";
import { ALL_GAME_NAMES } from "../games/registry";
import type { GameName } from "../protocol";

const MOST_ROOMS = 3;

export interface RecentRoom {
  code: string;
  game: GameName;
  usedAtMs?: number;
}

/** Without its token, a room is no way back. */
export function recentRooms(): RecentRoom[] {
  const stored = recall<RecentRoom[]>("rooms");
  return Array.isArray(stored)
    ? stored.filter((room) => ALL_GAME_NAMES.includes(room?.game) && loadToken(room.code, false))
    : [];
}

const without = (code: string): RecentRoom[] => recentRooms().filter((room) => room.code !== code);

export function noteRoom(room: RecentRoom): void {
  const rooms = [{ ...room, usedAtMs: Date.now() }, ...without(room.code)];
  remember("rooms", rooms.slice(0, MOST_ROOMS));
}

export function forgetRoom(code: string): void {
  remember("rooms", without(code));
}
