import type { Session } from "../../../connection";
import { lazy } from "../../../ui";
import type { Tip } from "../../help";
import { MODE_PICTURES } from "../ModeSymbol";
import { isComputer, readScene, type Scene } from "../scene";

export { guide } from "./guide";

export const Rules = lazy(async () => (await import("./Rules")).Rules);

export function isWaiting(session: Session): boolean {
  const scene = readScene(session);
  // A computer starts its turn by itself.
  return scene?.game.phase === "ready" && !isComputer(scene.room, scene.game.performer);
}

function readyTips({ game, performing, shared }: Scene): (Tip | false)[] {
  return [
    performing && shared && { text: "help.activity.hold", picture: "backhand-index-pointing-up" },
    performing && { text: "help.activity.card", picture: "shushing-face" },
    game.open && { text: "help.activity.open", picture: "megaphone" },
  ];
}

function performerTips({ game, heard }: Scene): (Tip | false)[] {
  const mustType = game.mode === "describe" && game.computers_guess;
  return [
    mustType && { text: "activity.rule.type", picture: "robot" },
    { text: `activity.rule.${game.mode}`, picture: MODE_PICTURES[game.mode] },
    heard && !game.open && { text: "activity.hint.confirm", picture: "check-mark-button" },
  ];
}

export function tips(session: Session): (Tip | false)[] {
  const scene = readScene(session);
  if (!scene) return [];
  const { game, performing } = scene;
  if (game.phase === "ready") return readyTips(scene);
  if (game.result)
    return [game.result.team !== null && { text: "help.activity.hop", picture: "chequered-flag" }];
  if (performing) return performerTips(scene);
  return [Boolean(game.may.guess) && { text: "help.activity.guess", picture: "speech-balloon" }];
}
