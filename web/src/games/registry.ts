import type { GameName } from "../connection/protocol";
import type { GameModule } from "./game";

export const GAME_NAMES: readonly GameName[] = ["leglos", "activity"];

/** A game's code is fetched when a room first needs it. */
export async function loadGame(name: GameName): Promise<GameModule> {
  return (await import(`./${name}/index.ts`))[name];
}
