import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import type { SessionProps } from "../../connection";
import { t } from "../../i18n";
import { playSound, toast } from "../../ui";
import type { BoxName } from "../game";
import { useAlbum } from "./album";
import { Build } from "./Build";
import { Look } from "./Look";
import type { BuildsView } from "./protocol";
import { Show } from "./Show";
import { readScene, type SceneProps } from "./scene";
import { noteShown } from "./shown";
import { Tally } from "./Tally";

const SCREENS: Record<BuildsView["phase"], ComponentType<SceneProps>> = {
  look: Look,
  build: Build,
  guess: Show,
  reveal: Show,
  tally: Tally,
  over: Tally,
};

function tellOfWipe({ attempts }: BuildsView): void {
  if (attempts.at(-1)?.wiped) toast(t("wood.outcome.wiped"));
}

function Round({ scene, box }: SceneProps & { box: BoxName }) {
  const { phase, prompt } = scene.game;
  const Screen = SCREENS[phase];
  useEffect(() => playSound("turn"), [prompt]);
  useEffect(() => noteShown(scene.game), [prompt]);
  useEffect(() => tellOfWipe(scene.game), [prompt]);
  useAlbum(scene, box);
  return (
    <div class="builds wood-game" data-phase={phase}>
      <Screen key={prompt} scene={scene} />
    </div>
  );
}

export function playFor(box: BoxName): ComponentType<SessionProps> {
  return ({ session }) => {
    const scene = readScene(session);
    return scene && <Round scene={scene} box={box} />;
  };
}
