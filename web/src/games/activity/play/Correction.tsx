/** A18: changing who got a term, in its result or, for the host, until the next timer starts. */
import type { JSX } from "preact";
import { cameTooLate } from "../../../connection";
import { t } from "../../../i18n";
import { Button, Dialog, TeamBadge, toast } from "../../../ui";
import { latestResult, readScene, type Scene, type SceneProps } from "../scene";
import { ownTerm } from "./wording";

interface CorrectionProps extends SceneProps {
  turn: number;
  onClose(): void;
}

/** Someone may deal the next turn while the correction is on its way, and then it is sent again. */
async function correct({ session, game }: Scene, turn: number, team: number | null): Promise<void> {
  if (!cameTooLate(await session.move(game, "award", { team, turn }))) return;
  const now = readScene(session);
  const isStillOpen = now?.game.may.award && latestResult(now.game)?.turn === turn;
  if (isStillOpen && now.game.prompt !== game.prompt) return correct(now, turn, team);
  toast(t("refusal.old_prompt"));
}

export function Correction({ scene, turn, onClose }: CorrectionProps): JSX.Element | null {
  const result = latestResult(scene.game);
  if (result?.turn !== turn) return null;
  const mayCorrect = Boolean(scene.game.may.award);
  async function choose(team: number | null): Promise<void> {
    if (team !== result?.team) await correct(scene, turn, team);
    onClose();
  }
  return (
    <Dialog
      stack
      title={t("activity.correct.title", { term: ownTerm(scene.room, result) })}
      onClose={onClose}
    >
      <p class={mayCorrect ? "hint" : "problem"} role="status">
        {t(mayCorrect ? "activity.correct.hint" : "activity.correct.ask_host")}
      </p>
      <div class="seat-buttons">
        {[...result.guessing_teams, null].map((team) => (
          <Button
            key={team}
            variant={team === result.team ? "primary" : "plain"}
            icon={team === result.team ? "check" : undefined}
            aria-pressed={team === result.team}
            disabled={!mayCorrect}
            onClick={() => choose(team)}
          >
            {team === null ? t("activity.correct.nobody") : <TeamBadge team={team} />}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
