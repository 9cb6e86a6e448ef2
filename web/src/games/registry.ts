import type { GameName } from "../protocol";
import { activity } from "./activity/entry";
import { everyoneBuilds } from "./everyone_builds/entry";
import type { BoxName, GameEntry } from "./game";
import { leglos } from "./leglos/entry";

const BOXES: Record<BoxName, GameEntry> = { leglos, activity };

export const GAME_NAMES = Object.keys(BOXES) as BoxName[];

/** A variant takes from its box's game whatever it doesn't supply. */
export const GAMES: Record<GameName, GameEntry> = {
  ...BOXES,
  everyone_builds: { ...leglos, ...everyoneBuilds("leglos") },
};

export function boxOf(game: GameName): BoxName {
  return game === "everyone_builds" ? "leglos" : game;
}

export const ALL_GAME_NAMES = Object.keys(GAMES) as GameName[];

export { hasPracticeLists } from "./activity/practice/stored";
export const loadPracticePage = async () => (await import("./activity/practice/PracticePage")).PracticePage;
