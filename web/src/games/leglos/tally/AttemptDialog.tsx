/** One finished picture up close: as it was built, one way to build it, and who got it. */

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { soloSeat } from "../../../protocol";
import { Button, Dialog, FitText, Picture, SeatBadge } from "../../../ui";
import { useLayout } from "../../wood/layouts";
import { tileAt } from "../../wood/protocol";
import { WoodPicture } from "../../wood/WoodPicture";
import { type AttemptPlace, setCube } from "../corrections";
import { outcomeText } from "../cues";
import { Misses } from "../Misses";
import type { Attempt } from "../protocol";
import { type SceneProps, sceneOfRound } from "../scene";

interface AttemptProps extends SceneProps {
  place: AttemptPlace;
}

function Correction({ scene, place, attempt }: AttemptProps & { attempt: Attempt }) {
  const { session, room, game, guessers } = scene;
  const isHost = Boolean(game.may.correct?.includes(null));
  const isFixed = (seat: number): boolean =>
    !game.may.correct || (!isHost && attempt.seats.includes(seat) && attempt.tapped.includes(seat));
  return (
    <fieldset class="seat-buttons leglos-correction">
      <legend class="field-label">
        {t("leglos.correct.title")}
        <span class="hint">{t(game.may.correct ? "leglos.correct.hint" : "leglos.correct.ask_host")}</span>
      </legend>
      {guessers.map(({ seat }) => {
        const hasCube = attempt.seats.includes(seat);
        return (
          <Button
            key={seat}
            variant={hasCube ? "good" : "plain"}
            icon={hasCube ? "check" : "plus"}
            aria-pressed={hasCube}
            disabled={isFixed(seat)}
            onClick={() => setCube(session, place, seat, !hasCube)}
          >
            <SeatBadge room={room} seat={seat} />
          </Button>
        );
      })}
      {game.may.correct && attempt.seats.some(isFixed) && <p class="hint">{t("leglos.correct.tapped")}</p>}
    </fieldset>
  );
}

/** While the sand runs, an unguessed picture has no tile yet, and no tip is given. */
export function AttemptDialog({ scene: now, place, onClose }: AttemptProps & { onClose(): void }) {
  const scene = sceneOfRound(now, place.round);
  const attempt = scene?.game.attempts[place.index];
  const tile = scene ? tileAt(scene.game, attempt?.number) : undefined;
  // It keeps the shape in which it was opened, so that nothing moves under a finger.
  const [{ isTally, corrects }] = useState({
    isTally: now.game.phase !== "build",
    corrects: Boolean(now.game.may.correct) && !soloSeat(now.room),
  });
  const layout = useLayout(isTally ? tile?.picture : undefined);
  if (!scene || !attempt) return null;
  return (
    <Dialog
      stack
      title={(isTally && tile?.label) || t("leglos.correct.last")}
      onClose={onClose}
      wide={isTally}
    >
      <p class="leglos-verdict">
        {tile && <Picture name={tile.picture} />}
        <FitText>{outcomeText(scene, attempt)}</FitText>
      </p>
      {attempt.misses.length > 0 && <Misses scene={scene} misses={attempt.misses} />}
      <div class="leglos-compare">
        <figure>
          <WoodPicture pieces={attempt.table} crop />
          <figcaption>{t("leglos.tally.built_by", { name: scene.artistName })}</figcaption>
        </figure>
        {isTally && (
          <figure class="wood-replay">
            <WoodPicture pieces={layout ?? []} crop />
            <figcaption>{t("leglos.tally.one_way")}</figcaption>
          </figure>
        )}
      </div>
      {corrects && attempt.table.length > 0 && <Correction scene={scene} place={place} attempt={attempt} />}
    </Dialog>
  );
}
