/** A18: changing who got a finished picture. */
import { signal } from "@preact/signals";
import { cameTooLate, type Session } from "../../connection";
import { t } from "../../i18n";
import { toast } from "../../ui";
import { readScene, sceneOfRound } from "./scene";

export interface AttemptPlace {
  round: number;
  index: number;
}

/** The picture that is shown up close. It stays open when the screen behind it changes. */
export const openAttempt = signal<AttemptPlace | null>(null);

/** The game may move on while the correction is on its way, and then it is sent again. */
export async function setCube(
  session: Session,
  place: AttemptPlace,
  seat: number,
  hasCube: boolean,
): Promise<void> {
  const game = sceneOfRound(readScene(session), place.round)?.game;
  const attempt = game?.attempts[place.index];
  if (!game?.may.correct || !attempt) return toast(t("refusal.old_prompt"));
  if (attempt.seats.includes(seat) === hasCube) return;
  const seats = hasCube ? [...attempt.seats, seat] : attempt.seats.filter((other) => other !== seat);
  const answer = await session.move(game, "correct", { attempt: place.index, seats });
  if (cameTooLate(answer) && session.view.peek()?.game?.prompt !== game.prompt)
    await setCube(session, place, seat, hasCube);
}
