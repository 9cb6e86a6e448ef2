import type { JSX } from "preact";
import { t } from "../../../i18n";
import { Button, Confetti, FinalButton, FitText, seatName, useSettled } from "../../../ui";
import { Bubble } from "../computer/Bubble";
import { thoughtOf } from "../computer/thought";
import { Guesses } from "../guesses/Guesses";
import type { TurnInk } from "../ink/turn";
import { TermPicture } from "../pictures/TermPicture";
import type { Result } from "../protocol";
import type { Scene, SceneProps } from "../scene";
import { Card, ResultFace } from "./Card";
import { SurfaceView } from "./SurfaceView";
import { Whispers } from "./Whispers";

interface ResultProps extends SceneProps {
  onCorrect(): void;
}

function nextText({ game, room }: Scene): string {
  if (game.next_performer === null) return t("activity.result.game_ends");
  return t("activity.result.up_next", { name: seatName(room, game.next_performer) });
}

function ResultActions({ scene, onCorrect }: ResultProps): JSX.Element {
  const { session, game } = scene;
  const settled = useSettled();
  return (
    <div class="act-actions">
      {game.may.next && (
        <FinalButton
          class="act-main"
          variant="primary"
          size="large"
          icon="next"
          onPress={() => session.move(game, "next")}
        >
          {t(game.next_performer === null ? "activity.result.finish" : "activity.result.next")}
        </FinalButton>
      )}
      <p class="act-up-next">
        <FitText>{nextText(scene)}</FitText>
      </p>
      {game.may.award && !scene.solo && (
        <Button class="settling" disabled={!settled} onClick={onCorrect}>
          {t("activity.correct.open")}
        </Button>
      )}
    </div>
  );
}

/** The term beside what was made. If it has a picture too, the two stand side by side above it. */
function Reveal({ scene, result, ink }: SceneProps & { result: Result; ink: TurnInk }): JSX.Element {
  const { game, pictured } = scene;
  const pairedPicture = game.surface && pictured ? result.picture : undefined;
  return (
    <div class="act-reveal" data-paired={Boolean(pairedPicture)}>
      {game.surface && (
        <div class="act-stage">
          <SurfaceView game={game} ink={ink} />
        </div>
      )}
      {pairedPicture && <TermPicture name={pairedPicture} />}
      <p class="act-secret">
        {!pairedPicture && <span class="hint">{t("activity.result.term_was")}</span>}
        <ResultFace scene={{ ...scene, pictured: pictured && !pairedPicture }} result={result} />
      </p>
    </div>
  );
}

export function ResultPanel({
  scene,
  result,
  ink,
  onCorrect,
}: ResultProps & { result: Result; ink: TurnInk }): JSX.Element {
  const { game, showsText } = scene;
  const thought = scene.callingTeams.length === 0 ? thoughtOf(scene) : null;
  const settled = useSettled();
  return (
    <div class="act-panel">
      <Card scene={scene}>
        <Reveal scene={scene} result={result} ink={ink} />
      </Card>
      {thought && <Bubble scene={scene} thought={thought} />}
      {!thought && showsText && game.guesses.length > 0 && (
        <fieldset class="act-result-guesses settling" disabled={!settled}>
          <Guesses scene={scene} />
        </fieldset>
      )}
      <Whispers scene={scene} whispers={result.whispers} />
      <ResultActions scene={scene} onCorrect={onCorrect} />
      {result.team !== null && <Confetti count={24} />}
    </div>
  );
}
