import { MOST_CHOSEN_PICTURES } from "#generated";
import { albumNames } from "../games/album-store";
import type { BoxName, GameEntry } from "../games/game";
import { GAME_NAMES, GAMES } from "../games/registry";
import { picturesToCollect } from "./picks";

/** Starts a game in which one person makes just these pictures of the album for computers. */
export type PlayPictures = (game: BoxName, names: string[]) => Promise<unknown>;

export type Sprint = NonNullable<GameEntry["sprint"]> & { game: BoxName };

export const [SPRINT] = GAME_NAMES.flatMap((game): Sprint[] => {
  const { sprint } = GAMES[game];
  return sprint ? [{ game, ...sprint }] : [];
});

export async function startSprint(play: PlayPictures): Promise<void> {
  if (!SPRINT) return;
  const owned = new Set(await albumNames(SPRINT.game));
  await play(SPRINT.game, picturesToCollect(SPRINT.places, owned, MOST_CHOSEN_PICTURES));
}
