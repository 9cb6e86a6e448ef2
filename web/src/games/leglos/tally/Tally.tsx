/** After the timer: every picture of the round turned face up, and the scores. */

import { t } from "../../../i18n";
import { myLanguage, soloSeat } from "../../../protocol";
import { Avatar, classes, FinalButton, FitText, findSeat, Icon, Picture, seatName } from "../../../ui";
import { Stars } from "../../Stars";
import { starsFor } from "../../star-rating";
import { FitGrid, type GridShape } from "../../wood/board/FitGrid";
import { TileName } from "../../wood/board/TileFace";
import { Headline } from "../../wood/Headline";
import { tileAt } from "../../wood/protocol";
import { WoodPicture } from "../../wood/WoodPicture";
import { SeatCube } from "../board/Cube";
import { openAttempt } from "../corrections";
import { outcomeText } from "../cues";
import { Misses } from "../Misses";
import type { Attempt } from "../protocol";
import type { SceneProps } from "../scene";
import { ScoreTrack } from "./ScoreTrack";

const SHAPE: GridShape = { narrowest: 0.9, widest: 1.25, fullRowsBonus: 1.05 };

function AttemptCard({ scene, attempt, onOpen }: SceneProps & { attempt: Attempt; onOpen(): void }) {
  const { room, game } = scene;
  const tile = tileAt(game, attempt.number);
  const solved = attempt.seats.length > 0;
  return (
    <button
      type="button"
      class={classes("leglos-attempt", solved && "leglos-attempt-solved")}
      onClick={onOpen}
    >
      <WoodPicture pieces={attempt.table} crop class="leglos-attempt-wood" />
      {attempt.table.length === 0 && <Icon name="skip" />}
      <span class="leglos-attempt-caption">
        {tile && <Picture name={tile.picture} />}
        {tile && <TileName label={tile.label} language={myLanguage(room)} />}
      </span>
      <span class="leglos-attempt-cubes">
        {attempt.seats.map((seat) => (
          <SeatCube key={seat} room={room} seat={seat} />
        ))}
        {solved && scene.builds && soloSeat(room) && <Stars count={starsFor(attempt.table)} />}
        {!solved && <Misses scene={scene} misses={attempt.misses} />}
      </span>
      {attempt.corrected && (
        <span class="leglos-attempt-corrected" role="img" aria-label={t("leglos.correct.done")}>
          <Icon name="pencil" />
        </span>
      )}
      <span class="sr-only">{outcomeText(scene, attempt)}</span>
    </button>
  );
}

function EndReason({ scene: { game, artistName: name } }: SceneProps) {
  return (
    <p class="leglos-end-reason" role="status">
      {game.ended_by && <FitText>{t(`leglos.ended.${game.ended_by}`, { name })}</FitText>}
    </p>
  );
}

function NextStep({ scene: { session, room, game } }: SceneProps) {
  const { artist, next_artist } = game;
  if (!game.may.next) {
    const person = [next_artist, artist].find((other) => other !== null && !findSeat(room, other)?.computer);
    const waits = person === undefined ? "leglos.tally.wait" : "wood.wait";
    return (
      <p class="wood-wait">
        <FitText>{t(waits, { name: seatName(room, person ?? null) })}</FitText>
      </p>
    );
  }
  return (
    <FinalButton variant="primary" size="large" icon="next" onPress={() => session.move(game, "next")}>
      {t(next_artist === null ? "wood.tally.finish" : "wood.tally.next")}
    </FinalButton>
  );
}

export function Tally({ scene }: SceneProps) {
  const { room, game, artistName } = scene;
  const { attempts } = game;
  const count = attempts.filter(({ seats }) => seats.length > 0).length;
  return (
    <>
      <div class="wood-head">
        <Avatar room={room} seat={game.artist} />
        <Headline
          note={t("leglos.tally.round", { round: game.round, name: artistName })}
          text={count === 0 ? t("leglos.tally.none") : t("leglos.tally.solved", { count })}
        />
      </div>
      <div class="leglos-review">
        <EndReason scene={scene} />
        <FitGrid
          class="leglos-attempts"
          count={attempts.length}
          shape={SHAPE}
          label={t("leglos.tally.title")}
        >
          {attempts.map((attempt, index) => (
            <li key={attempt.number} style={{ "--order": index * 3 }}>
              <AttemptCard
                scene={scene}
                attempt={attempt}
                onOpen={() => (openAttempt.value = { round: game.round, index })}
              />
            </li>
          ))}
        </FitGrid>
      </div>
      <div class="card leglos-scores">
        <ScoreTrack room={room} players={game.players} showGains />
      </div>
      <div class="wood-foot">
        <NextStep scene={scene} />
      </div>
    </>
  );
}
