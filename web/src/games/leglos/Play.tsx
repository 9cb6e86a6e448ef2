import { useEffect } from "preact/hooks";
import type { SessionProps } from "../../connection";
import { useAlbum } from "./album";
import { BuildAndTally } from "./BuildAndTally";
import { openAttempt } from "./corrections";
import { useCues } from "./cues";
import { Look } from "./Look";
import { readScene, type SceneProps } from "./scene";
import { AttemptDialog } from "./tally/AttemptDialog";

function Round({ scene }: SceneProps) {
  const { phase, round } = scene.game;
  const Screen = phase === "look" ? Look : BuildAndTally;
  const place = openAttempt.value;
  const close = () => {
    openAttempt.value = null;
  };
  useEffect(() => close, []);
  useCues(scene);
  useAlbum(scene);
  return (
    <div class="leglos wood-game" data-phase={phase}>
      <Screen key={round} scene={scene} />
      {place && <AttemptDialog key={place} scene={scene} place={place} onClose={close} />}
    </div>
  );
}

export function Play({ session }: SessionProps) {
  const scene = readScene(session);
  return scene && <Round scene={scene} />;
}
