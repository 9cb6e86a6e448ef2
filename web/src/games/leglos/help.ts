import type { Session } from "../../connection";
import { lazy } from "../../ui";
import type { Tip } from "../help";
import { gameIn, readScene, type Scene } from "./scene";

export { Practice } from "../wood/Practice";
export { guide } from "./lobby/guide";

export const Rules = lazy(async () => (await import("./lobby/Rules")).Rules);

/** By then the artist has the knack, and sees the tray get emptier. */
const PIECES_BEFORE_THRIFT = 3;

export function isWaiting(session: Session): boolean {
  const game = gameIn(session.view.value);
  const artist = session.room.value.seats.find(({ seat }) => seat === game?.artist);
  // A computer turns the timer by itself.
  return game?.phase === "look" && !artist?.computer;
}

function buildingTips({ game, builds, myGuessers }: Scene): (Tip | false)[] {
  if (game.peeking) return [builds && { text: "help.leglos.peek", picture: "see-no-evil-monkey" }];
  const laid = game.table.length;
  const aloud = game.guessing === "aloud" && laid > 0;
  const guesses = myGuessers.some((guesser) => guesser.in) && laid > 0;
  return [
    builds && laid === 0 && { text: "help.leglos.lay", picture: "backhand-index-pointing-up" },
    guesses && { text: aloud ? "help.leglos.call" : "help.leglos.one_guess", picture: "index-pointing-up" },
    builds && aloud && { text: "help.leglos.judge", picture: "megaphone" },
    builds && laid >= PIECES_BEFORE_THRIFT && { text: "help.leglos.thrift", picture: "wood" },
  ];
}

export function tips(session: Session): (Tip | false)[] {
  const scene = readScene(session);
  if (!scene) return [];
  const { game, builds } = scene;
  if (game.phase === "build") return buildingTips(scene);
  if (game.phase === "look")
    return [
      builds ? { text: "help.leglos.try", picture: "wood" } : { text: "help.leglos.study", picture: "eyes" },
    ];
  const hasCubes = game.attempts.some(({ seats }) => seats.length > 0);
  return [hasCubes && { text: "help.leglos.points", picture: "sports-medal" }];
}
