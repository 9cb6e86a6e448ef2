import type { JSX } from "preact";
import type { TextKey } from "#generated";
import { CallPart } from "../../../call/seam";
import { t } from "../../../i18n";
import { SandTimer } from "../../timer";
import { ModeSymbol } from "../ModeSymbol";
import type { Scene, SceneProps } from "../scene";
import { Clues } from "./Clues";

function adviceKey({ game, performing, heard }: Scene): TextKey {
  if (performing) return `activity.rule.${game.mode}`;
  const isTyped = game.mode === "describe" && (!heard || game.types_clues);
  return isTyped ? "activity.watch.clues" : `activity.watch.${game.mode}`;
}

/** For a turn that happens in the room: a timer that can be read from where the device was put down. */
export function RoomStage({ scene }: SceneProps): JSX.Element {
  const { session, game } = scene;
  return (
    <div class="act-room" data-mode={game.mode}>
      {/* While this holds the performer's video, it fills the stage and the timer moves to a corner. */}
      {game.mode === "act" && (
        <div class="act-video">
          <CallPart name="FeaturedVideo" />
        </div>
      )}
      <SandTimer session={session} />
      <p>
        <ModeSymbol mode={game.mode} />
        {t(adviceKey(scene))}
      </p>
    </div>
  );
}

export function ClueStage({ scene }: SceneProps): JSX.Element {
  return (
    <div class="act-room" data-mode="describe">
      <Clues scene={scene} />
    </div>
  );
}
