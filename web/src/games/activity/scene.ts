import { canBeHeard } from "../../call/seam";
import type { Session } from "../../connection";
import { hasOtherLanguages, isViewOf, type RoomView, soloSeat } from "../../protocol";
import { findSeat } from "../../ui";
import type { ActivityView, TurnResult } from "./protocol";

/** The view, and what it means for this device. */
export interface Scene {
  session: Session;
  room: RoomView<"activity">;
  game: ActivityView;
  /** This device holds the performer's seat. */
  performing: boolean;
  /** Several players look at this device. */
  shared: boolean;
  /** One person plays with computers. */
  solo: boolean;
  /** An open round that is news, since not all turns are. */
  standsOut: boolean;
  /** False on a TV from which the host keeps typed text. */
  showsText: boolean;
  /** The term's picture is shown with it: to a performer who can't read. Once it is out, to a table with such a player or several languages. */
  pictured: boolean;
  /** The teams in which a person may guess. With none, only computers do. */
  callingTeams: number[];
  /** What is said aloud reaches the other side: the performer is a person who hears, and people guess. */
  heard: boolean;
}

export interface SceneProps {
  scene: Scene;
}

export function isComputer(room: RoomView, seat: number | null): boolean {
  return Boolean(findSeat(room, seat)?.computer);
}

/** Some who follow this turn would not get a spoken clue: computers, or a player who can't hear. */
export function needsTypedClues(game: ActivityView): boolean {
  return game.mode === "describe" && (game.computers_guess || game.types_clues);
}

/** This turn's result or, until the timer starts, the last turn's. */
export function latestResult(game: ActivityView): TurnResult | undefined {
  const { result, turn, performer, guessing_teams } = game;
  return result ? { ...result, turn, performer, guessing_teams } : game.last_turn;
}

/** Null for the moment in which the room has left the game and this screen is not yet gone. */
export function readScene(session: Session): Scene | null {
  const view = session.view.value;
  if (!isViewOf(view, "activity") || !view.game) return null;
  const { room, game } = view;
  const nonReaders = room.seats.filter(({ cards }) => cards === "pictures");
  const performerNeedsPicture = nonReaders.some(({ seat }) => seat === game.performer);
  const people = room.seats.filter(({ computer, seat }) => !computer && seat !== game.performer);
  const callingTeams = game.guessing_teams.filter((team) => people.some((seat) => seat.team === team));
  const performer = findSeat(room, game.performer);
  return {
    session,
    room,
    game,
    performing: room.mine.includes(game.performer),
    shared: room.mine.length > 1,
    solo: Boolean(soloSeat(room)),
    standsOut: game.open && !room.settings.all_open && !game.replay,
    showsText: !session.tv || room.options.tv_text,
    pictured: game.result
      ? Boolean(game.result.picture) && (nonReaders.length > 0 || hasOtherLanguages(room))
      : Boolean(game.secret?.picture) && performerNeedsPicture,
    callingTeams,
    heard: canBeHeard(room) && callingTeams.length > 0 && !performer?.computer && !performer?.cant_hear,
  };
}
