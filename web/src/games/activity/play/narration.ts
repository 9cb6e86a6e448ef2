import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { soloSeat } from "../../../protocol";
import { announce, findSeat, playSound, seatName, teamName } from "../../../ui";
import { guessingComputer } from "../computer/thought";
import { hasHeadphones } from "../house/headphones";
import { latestResult, needsTypedClues, type Scene } from "../scene";
import { positionText } from "../track/Track";
import { ownTerm } from "./wording";

function resultText({ room }: Scene, team: number | null): string {
  if (team === null) return t("activity.result.nobody");
  const alone = soloSeat(room);
  if (alone) return t(alone.team === team ? "activity.result.solo_own" : "activity.result.solo_rival");
  return t("activity.result.guessed", { team: teamName(team) });
}

/** The screen's one sentence. Like all that is announced, it never holds the secret. */
export function headline(scene: Scene): string {
  const { room, game, performing, shared } = scene;
  const name = seatName(room, game.performer);
  if (game.result) return resultText(scene, game.result.team);
  if (performing && !shared) return t(`activity.you.${game.mode}`);
  if (game.phase === "perform") return t(`activity.doing.${game.mode}`, { name });
  return t(performing ? "activity.hand_to" : `activity.next.${game.mode}`, { name });
}

/** Who guesses, as this device needs to hear it. */
export function guessersText({ room, game, performing, shared, standsOut }: Scene): string {
  if (standsOut) return t("activity.open_round");
  if (game.open) return room.mine.length === 1 && !performing ? t("activity.you_guess") : "";
  const computer = guessingComputer(room, game);
  if (game.computers_guess && computer) return t("activity.computer_guesses", { name: computer.name });
  if (findSeat(room, room.mine[0] ?? null)?.team === game.team && !performing && !shared)
    return t("activity.you_guess");
  return t("activity.team_guesses", { team: teamName(game.team) });
}

/** What the performer must mind. Once the sand runs, typed clues are asked for where they are to appear. */
export function ruleText({ room, game, performing }: Scene): string {
  const lacksPicture =
    game.secret && !game.secret.picture && findSeat(room, game.performer)?.cards === "pictures";
  if (lacksPicture && game.phase === "ready" && !hasHeadphones(room)) return t("learning.no_picture");
  const mustType = performing && needsTypedClues(game) && game.phase === "ready";
  if (!mustType) return t(`activity.rule.${game.mode}`);
  return t(game.computers_guess ? "activity.rule.type" : "activity.rule.type_for_all");
}

/** Says that a result was changed, for as long as it can be changed again. */
export function correctionText({ game, room }: Scene): string | null {
  if (game.result?.corrected) return t("activity.corrected");
  if (!game.last_turn?.corrected) return null;
  const { team } = game.last_turn;
  const term = ownTerm(room, game.last_turn);
  return team === null
    ? t("activity.corrected.nobody", { term })
    : t("activity.corrected.team", { term, team: teamName(team) });
}

function details(scene: Scene): string {
  const { game } = scene;
  if (!game.result) return `${guessersText(scene)} ${t("activity.worth", { count: game.points })}.`;
  const moved = game.teams.find(({ team }) => team === game.result?.team);
  return `${t("activity.result.term_said", { term: ownTerm(scene.room, game.result) })} ${moved ? positionText(game, moved) : ""}`;
}

/** Runs `react` when `value` rises, but not for what was already there when the screen opened. */
export function useRise(value: number, react: () => void): void {
  const seen = useRef(value);
  useEffect(() => {
    if (value > seen.current) react();
    seen.current = value;
  }, [value]);
}

/** Tells screen readers and ears what happens. */
export function useNarration(scene: Scene): void {
  const { game, room, performing, showsText } = scene;
  useEffect(() => {
    announce(`${headline(scene)} ${details(scene)}`);
    if (game.result) playSound(game.result.team === null ? "timeup" : "right");
    else if (game.phase === "perform" || performing || scene.standsOut) playSound("turn");
  }, [game.prompt, game.phase, game.result?.team]);

  useEffect(() => {
    const correction = correctionText(scene);
    if (correction) announce(correction);
  }, [latestResult(game)?.team, latestResult(game)?.corrected]);

  const [clue, guess] = [game.clues.at(-1), game.guesses.at(-1)];
  useRise(clue?.index ?? -1, () => showsText && !performing && announce(clue?.text ?? ""));
  useRise(guess?.index ?? -1, () => {
    if (!guess || !performing) return;
    const close = guess.verdict === "close" ? t("activity.guess.close") : "";
    announce(`${seatName(room, guess.seat)}: ${guess.text}. ${close}`);
  });
}
