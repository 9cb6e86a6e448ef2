/** The view, and what it means for this device. */

import type { Session } from "../../connection";
import { listOf } from "../../i18n";
import { isViewOf, type RoomView, type View } from "../../protocol";
import { seatName } from "../../ui";
import type { LeglosView, Player } from "./protocol";

export interface Scene {
  session: Session;
  room: RoomView;
  game: LeglosView;
  artistName: string;
  /** This device holds the artist's seat. */
  builds: boolean;
  /** It holds several seats, so it names its players and keeps the secret covered. */
  shared: boolean;
  guessers: Player[];
  myGuessers: Player[];
}

export interface SceneProps {
  scene: Scene;
}

/** Null once the room has left the game. */
export function gameIn(view: View | null): LeglosView | null {
  return isViewOf(view, "leglos") ? view.game : null;
}

function sceneOf(session: Session, room: RoomView, game: LeglosView): Scene {
  const guessers = game.players.filter(({ seat }) => seat !== game.artist);
  return {
    session,
    room,
    game,
    artistName: seatName(room, game.artist),
    builds: room.mine.includes(game.artist),
    shared: room.mine.length > 1,
    guessers,
    myGuessers: guessers.filter(({ seat }) => room.mine.includes(seat)),
  };
}

export function readScene(session: Session): Scene | null {
  const game = gameIn(session.view.value);
  return game && sceneOf(session, session.room.value, game);
}

/** The scene with the last round's pictures in it while the next is studied, and otherwise as it is. */
export function latestPlayed(scene: Scene): Scene {
  const { session, room, game } = scene;
  return game.last_round ? sceneOf(session, room, { ...game, ...game.last_round }) : scene;
}

/** Null once that round's pictures have left the view. */
export function sceneOfRound(scene: Scene | null, round: number): Scene | null {
  const latest = scene && latestPlayed(scene);
  return latest?.game.round === round ? latest : null;
}

export function namesOf(room: RoomView, seats: readonly number[]): string {
  return listOf(seats.map((seat) => seatName(room, seat)));
}
