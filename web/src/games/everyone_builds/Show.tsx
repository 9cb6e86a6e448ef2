/** One picture's turn: it is replayed and guessed, and then revealed. The felt stays where it is throughout. */
import { useEffect } from "preact/hooks";
import { playSound } from "../../ui";
import { WoodPicture } from "../wood/WoodPicture";
import { InWords } from "../wood/words/InWords";
import { useStepsPassed } from "./elapsed";
import { Guess } from "./Guess";
import { Reveal } from "./Reveal";
import type { SceneProps } from "./scene";

const PIECE_MS = 400;
const LONGEST_REPLAY_MS = 3000;

function Replay({ scene }: SceneProps) {
  const { table, phase, prompt, seconds } = scene.game;
  const isGuessed = phase === "guess";
  const pieceMs = Math.min(PIECE_MS, LONGEST_REPLAY_MS / table.length);
  const replayed = useStepsPassed(scene, seconds, pieceMs, isGuessed ? table.length : 0);
  const laid = isGuessed ? replayed : table.length;
  useEffect(() => {
    if (isGuessed && laid > 0) playSound("place");
  }, [laid]);
  return (
    <div class="wood-area">
      <div class="wood-table wood-watched">
        <WoodPicture pieces={table} crop laid={laid} />
        {isGuessed && <InWords key={prompt} pieces={table} />}
      </div>
    </div>
  );
}

export function Show({ scene }: SceneProps) {
  return (
    <div class="wood-screen builds-table builds-show">
      {scene.game.phase === "guess" ? <Guess scene={scene} /> : <Reveal scene={scene} />}
      <Replay scene={scene} />
    </div>
  );
}
