/** The view, and what it means for this device. */
import type { Session } from "../../connection";
import { listOf, t } from "../../i18n";
import { isViewOf, type RoomView, type View } from "../../protocol";
import { seatName } from "../../ui";
import type { BuildsView } from "./protocol";

/** More names than this don't fit into a sentence. */
export const MOST_NAMES = 3;

export interface Scene {
  session: Session;
  room: RoomView;
  game: BuildsView;
  /** The picture on show is this device's. */
  isOwnPicture: boolean;
}

export interface SceneProps {
  scene: Scene;
}

/** Null once the room has left the game. */
export function gameIn(view: View | null): BuildsView | null {
  return isViewOf(view, "everyone_builds") ? view.game : null;
}

export function readScene(session: Session): Scene | null {
  const game = gameIn(session.view.value);
  const room = session.room.value;
  return game && { session, room, game, isOwnPicture: game.artists.some((seat) => room.mine.includes(seat)) };
}

/** The values for a text about these players. */
export function named(room: RoomView, seats: readonly number[]): { count: number; names: string } {
  return { count: seats.length, names: listOf(seats.map((seat) => seatName(room, seat))) };
}

export function roundText({ round, rounds }: BuildsView): string {
  return t("wood.round", { round, rounds });
}
