/** Before the timer is turned: everyone studies the board. */
import { t } from "../../i18n";
import { myLanguage } from "../../protocol";
import { Avatar, Button, canSpeak, FinalButton, FitText, muted, speak } from "../../ui";
import { Headline } from "../wood/Headline";
import { Board } from "./board/Board";
import type { Scene, SceneProps } from "./scene";
import { LastRound } from "./tally/LastRound";
import { ScoreTrack } from "./tally/ScoreTrack";

function lookText({ builds, shared, artistName: name }: Scene): string {
  if (!builds) return t("leglos.look.watch", { name });
  return shared ? t("leglos.look.hand_over", { name }) : t("leglos.look.you");
}

export function Look({ scene }: SceneProps) {
  const { session, room, game, artistName } = scene;
  const hasVoice = canSpeak && !muted.value;
  const readAll = () => speak(game.board.map(({ label }) => label).join(". "), myLanguage(room));
  return (
    <div class="wood-screen leglos-look">
      <div class="wood-head">
        <Avatar room={room} seat={game.artist} />
        <Headline note={t("wood.round", { round: game.round, rounds: game.rounds })} text={lookText(scene)} />
        <LastRound scene={scene} />
        {hasVoice && <Button icon="sound" label={t("wood.look.read_all")} onClick={readAll} />}
      </div>
      <Board scene={scene} onTap={hasVoice ? ({ label }) => speak(label, myLanguage(room)) : undefined} />
      <div class="card leglos-scores">
        <ScoreTrack room={room} players={game.players} />
      </div>
      <div class="wood-foot">
        {game.may.begin ? (
          <FinalButton variant="primary" size="large" icon="play" onPress={() => session.move(game, "begin")}>
            {t("wood.look.begin")}
          </FinalButton>
        ) : (
          <p class="wood-wait">
            <FitText>{t("wood.wait", { name: artistName })}</FitText>
          </p>
        )}
      </div>
    </div>
  );
}
