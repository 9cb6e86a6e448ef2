/** Turns what has changed between two views into sounds, and into words for a screen reader. */
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { announce, playSound, seatName } from "../../ui";
import { namesOf, type Scene, tileAt } from "./scene";
import type { Attempt, LeglosView, Player } from "./view";

/** How a picture ended. It never names an unguessed one, which stays secret until the tally. */
export function outcomeText({ room, game }: Scene, { number, seats }: Attempt): string {
  if (seats.length === 0) return t("leglos.outcome.nobody");
  const label = tileAt(game, number)?.label ?? "";
  return t("leglos.outcome.solved", { count: seats.length, names: namesOf(room, seats), label });
}

function missText({ room, game }: Scene, { seat, wrong }: Player): string {
  const name = seatName(room, seat);
  const label = tileAt(game, wrong)?.label;
  return label ? t("leglos.miss.tile", { name, label }) : t("leglos.miss.call", { name });
}

function cueWithinPicture(scene: Scene, before: LeglosView): void {
  const { game } = scene;
  const wasIn = ({ seat }: Player) => before.players.some((old) => old.seat === seat && !old.guessed);
  for (const player of game.players.filter((other) => other.guessed && wasIn(other))) {
    playSound("wrong");
    announce(missText(scene, player));
  }
  // The artist has heard each piece already, on letting go of it.
  if (!scene.builds && game.table.length > before.table.length) playSound("place");
}

function cueNewPrompt(scene: Scene, before: LeglosView): void {
  const { game } = scene;
  const ended = game.round === before.round ? game.attempts.slice(before.attempts.length) : [];
  for (const attempt of ended) announce(outcomeText(scene, attempt));
  if (ended.some(({ seats }) => seats.length > 0)) playSound("right");
  else if (game.phase === "tally") playSound("timeup");
  else playSound(ended.length > 0 ? "wrong" : "turn");
}

export function useCues(scene: Scene): void {
  const { game } = scene;
  const last = useRef(game);
  useEffect(() => {
    const before = last.current;
    last.current = game;
    if (before.prompt === game.prompt && before.phase === game.phase) cueWithinPicture(scene, before);
    else cueNewPrompt(scene, before);
  }, [game]);
}
