import type { ComponentType } from "preact";
import type { GameName, GameView, RoomView } from "../connection/protocol";
import { Cover as ActivityCover } from "./activity/help/Cover";
import type { GameModule } from "./game";
import { Cover as LeglosCover } from "./leglos/lobby/Cover";

/** What the start page, the lobby and the menu know of a game before its code has arrived. */
export interface GameEntry {
  load(): Promise<GameModule>;
  /** A picture without words, which fills a 4:3 box. */
  Cover: ComponentType;
  /** The fewest seats with which it can start, and the most. */
  seats: { min: number; max: number };
  computers: boolean;
  /** Whether teams play against each other under these settings. */
  hasTeams(room: RoomView): boolean;
  /** Whether a late arrival can take a seat between turns. */
  joinsInPlay: boolean;
  /** The settings for this many people around one device. */
  oneDeviceSettings(people: number): object;
  /** The seat whose round or turn the host could `pass` now. */
  activeSeat(game: GameView): number | null;
}

export const GAMES: Record<GameName, GameEntry> = {
  leglos: {
    load: async () => (await import("./leglos")).leglos,
    Cover: LeglosCover,
    seats: { min: 3, max: 6 },
    computers: true,
    hasTeams: () => false,
    joinsInPlay: false,
    oneDeviceSettings: (people) => ({ guessing: people >= 3 ? "aloud" : "tap" }),
    activeSeat: (game) =>
      ["look", "build"].includes(game.phase) && "artist" in game ? Number(game.artist) : null,
  },
  activity: {
    load: async () => (await import("./activity")).activity,
    Cover: ActivityCover,
    seats: { min: 2, max: 36 },
    computers: false,
    hasTeams: ({ settings }) => !("together" in settings && settings.together),
    joinsInPlay: true,
    oneDeviceSettings: (people) => ({ together: people <= 3 }),
    activeSeat: (game) =>
      ["ready", "perform"].includes(game.phase) && "performer" in game ? Number(game.performer) : null,
  },
};

export const GAME_NAMES = Object.keys(GAMES) as GameName[];
