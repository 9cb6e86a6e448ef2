import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { soloSeat } from "../../../protocol";
import { Button, Dialog, FitText, Picture } from "../../../ui";
import { tileAt } from "../../wood/protocol";
import { openAttempt } from "../corrections";
import { outcomeText } from "../cues";
import { type SceneProps, sceneOfRound } from "../scene";

/** The host's way back to the last round's pictures, until the next timer is turned (A18). */
export function LastRound({ scene }: SceneProps) {
  const [isOpen, setOpen] = useState(false);
  const last = sceneOfRound(scene, scene.game.round - 1);
  if (!last?.game.may.correct || last.game.attempts.every(({ table }) => table.length === 0)) return null;
  if (soloSeat(scene.room)) return null;
  const { round, attempts } = last.game;
  return (
    <>
      <Button icon="pencil" label={t("leglos.correct.last_round")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog stack title={t("leglos.correct.last_round")} onClose={() => setOpen(false)}>
          {attempts.map((attempt, index) => {
            const tile = tileAt(last.game, attempt.number);
            if (!tile || attempt.table.length === 0) return null;
            return (
              <Button key={tile.number} onClick={() => (openAttempt.value = { round, index })}>
                <Picture name={tile.picture} label={tile.label} />
                <FitText>{outcomeText(last, attempt)}</FitText>
              </Button>
            );
          })}
        </Dialog>
      )}
    </>
  );
}
