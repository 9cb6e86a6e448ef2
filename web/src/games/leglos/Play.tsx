import type { SessionProps } from "../game";
import { Build } from "./build/Build";
import { useCues } from "./cues";
import { Look } from "./Look";
import { readScene } from "./scene";
import { Tally } from "./tally/Tally";

const SCREENS = { look: Look, build: Build, tally: Tally, over: Tally };

export function Play({ session }: SessionProps) {
  const scene = readScene(session);
  const { phase, round } = scene.game;
  const Screen = SCREENS[phase];
  useCues(scene);
  return (
    <div class="leglos" data-phase={phase}>
      <Screen key={round} scene={scene} />
    </div>
  );
}
