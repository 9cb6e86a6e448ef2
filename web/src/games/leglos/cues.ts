/** Turns what has changed between two views into sounds, and into words for a screen reader. */

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { announce, playSound, seatName, toast } from "../../ui";
import { tileAt } from "../wood/protocol";
import type { Attempt, LeglosView, Miss } from "./protocol";
import { latestPlayed, namesOf, type Scene } from "./scene";

/** How a picture ended. It never names an unguessed one, which stays secret until the tally. */
export function outcomeText({ room, game }: Scene, { number, seats, table, wiped }: Attempt): string {
  if (wiped) return t("wood.outcome.wiped");
  if (table.length === 0) return t("leglos.outcome.skipped");
  if (seats.length === 0) return t("leglos.outcome.nobody");
  const label = tileAt(game, number)?.label ?? "";
  return t("leglos.outcome.solved", { count: seats.length, names: namesOf(room, seats), label });
}

export function missText({ room, game }: Scene, { seat, number }: Miss): string {
  const name = seatName(room, seat);
  const label = tileAt(game, number)?.label;
  return label ? t("leglos.miss.tile", { name, label }) : t("leglos.miss.call", { name });
}

function wasIn(before: LeglosView, seat: number): boolean {
  return before.players.some((old) => old.seat === seat && !old.guessed);
}

function cueWithinPicture(scene: Scene, before: LeglosView): void {
  const { game } = scene;
  for (const { seat, wrong } of game.players.filter((other) => other.guessed && wasIn(before, other.seat))) {
    playSound("wrong");
    announce(missText(scene, { seat, number: wrong }));
  }
  // The artist takes back only one piece at a time.
  if (before.table.length > 1 && game.table.length === 0) toast(t("wood.outcome.wiped"));
  // The artist has heard each piece already, on letting go of it.
  if (!scene.builds && game.table.length > before.table.length) playSound("place");
}

function cueNewPrompt(scene: Scene, before: LeglosView): void {
  const { game } = scene;
  const ended = game.round === before.round ? game.attempts.slice(before.attempts.length) : [];
  for (const attempt of ended) {
    for (const miss of attempt.misses) if (wasIn(before, miss.seat)) announce(missText(scene, miss));
    announce(outcomeText(scene, attempt));
  }
  if (game.round === before.round && game.attempts.length < before.attempts.length)
    toast(t("leglos.outcome.back"));
  if (ended.some(({ seats }) => seats.length > 0)) playSound("right");
  else if (game.phase === "tally") playSound("timeup");
  else playSound(ended.length > 0 ? "wrong" : "turn");
}

function correctionText(scene: Scene, attempt: Attempt): string {
  const label = tileAt(scene.game, attempt.number)?.label;
  return label && attempt.seats.length === 0
    ? t("leglos.outcome.corrected_to_nobody", { label })
    : t("leglos.outcome.corrected", { outcome: outcomeText(scene, attempt) });
}

/** A18: every screen shows a correction. */
function cueCorrections(scene: Scene, before: LeglosView): void {
  const played = latestPlayed(scene);
  const { round, attempts } = before.last_round ?? before;
  if (round !== played.game.round) return;
  for (const [index, attempt] of played.game.attempts.entries()) {
    const hasChanged = attempt.seats.join() !== (attempts[index]?.seats ?? []).join();
    if (attempt.corrected && hasChanged) toast(correctionText(played, attempt));
  }
}

export function useCues(scene: Scene): void {
  const { game } = scene;
  const last = useRef(game);
  useEffect(() => {
    const before = last.current;
    last.current = game;
    cueCorrections(scene, before);
    if (before.prompt === game.prompt && before.phase === game.phase) cueWithinPicture(scene, before);
    else cueNewPrompt(scene, before);
  }, [game]);
}
