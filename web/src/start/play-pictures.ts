import type { PlayPictures } from "../album/sprint";
import type { Session } from "../connection";
import { GAMES } from "../games/registry";
import { arrangeSolo } from "../lobby/players";
import { playAlone } from "./open-room";

export const playInNewRoom: PlayPictures = (game, names) => playAlone(game, GAMES[game].forPictures(names));

/** After a game alone, so that a child who collects picture after picture doesn't open a room for each. */
export const playInRoom =
  (session: Session): PlayPictures =>
  async (game, names) => {
    if ((await session.command("switch_game", { game })).type === "error") return;
    await Promise.all([arrangeSolo(session, GAMES[game].forPictures(names)), session.command("start")]);
  };
