/** Before the timer is turned: everyone studies the board. */
import { t } from "../../i18n";
import { myLanguage } from "../../protocol";
import { Button, canSpeak, muted, speak } from "../../ui";
import { TileBoard } from "../wood/board/TileBoard";
import { Headline } from "../wood/Headline";
import { HostStep } from "./Foot";
import { roundText, type SceneProps } from "./scene";

export function Look({ scene }: SceneProps) {
  const { room, game } = scene;
  const hasVoice = canSpeak && !muted.value;
  const readAll = () => speak(game.board.map(({ label }) => label).join(". "), myLanguage(room));
  return (
    <div class="wood-screen builds-look">
      <div class="wood-head">
        <Headline note={roundText(game)} text={t("everyone_builds.look")} />
        {hasVoice && <Button icon="sound" label={t("wood.look.read_all")} onClick={readAll} />}
      </div>
      <TileBoard
        tiles={game.board}
        language={myLanguage(room)}
        onTap={hasVoice ? ({ label }) => speak(label, myLanguage(room)) : undefined}
      />
      <div class="wood-foot">
        <HostStep scene={scene} move="begin" icon="play" text={t("wood.look.begin")} />
      </div>
    </div>
  );
}
