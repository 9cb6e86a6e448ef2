import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SessionProps } from "../../../connection";
import { fetchWeights, hasWeights } from "../../../pocket/weights";
import { hasComputers } from "../../../protocol";
import { useAlbum } from "../album";
import { useComputerVoice } from "../computer/voice";
import { useTurnInk } from "../ink/useTurnInk";
import { RecordKeeper } from "../learning";
import { preloadTermPictures } from "../pictures/TermPicture";
import { latestResult, readScene, type SceneProps } from "../scene";
import { Track } from "../track/Track";
import { Bar } from "./Bar";
import { ClassTeams } from "./ClassTeams";
import { Correction } from "./Correction";
import { isClass } from "./LineUp";
import { useNarration } from "./narration";
import { Perform } from "./Perform";
import { ReadyPanel } from "./ReadyPanel";
import { ResultPanel } from "./ResultPanel";
import { useKeyboardFit } from "./useKeyboardFit";

/** The pictures only adorn the computers' guesses, so in the pocket the weights have the line first. */
function prepareForComputers(): void {
  if (POCKET) fetchWeights();
  if (!POCKET || hasWeights.value) preloadTermPictures();
}

function Turn({ scene }: SceneProps): JSX.Element {
  const { game } = scene;
  const ink = useTurnInk(scene);
  // The turn whose correction is open. It is kept here, so that it outlasts "Next turn".
  const [correcting, setCorrecting] = useState<number | null>(null);
  const correct = () => setCorrecting(latestResult(game)?.turn ?? null);
  useNarration(scene);
  useComputerVoice(scene);
  useAlbum(scene, ink);
  if (game.phase === "perform")
    return <Perform key={`${game.prompt} ${scene.performing}`} scene={scene} ink={ink} />;
  return (
    <div class="act-layout" data-stage="track">
      <Bar scene={scene} onCorrect={game.last_turn && game.may.award && !scene.solo ? correct : undefined} />
      <div class="act-stage">
        <Track game={game} />
      </div>
      {game.result ? (
        <ResultPanel key={game.prompt} scene={scene} result={game.result} ink={ink} onCorrect={correct} />
      ) : (
        <ReadyPanel key={game.prompt} scene={scene} />
      )}
      {correcting !== null && (
        <Correction scene={scene} turn={correcting} onClose={() => setCorrecting(null)} />
      )}
    </div>
  );
}

export function Play({ session }: SessionProps): JSX.Element | null {
  const scene = readScene(session);
  const aboveKeyboard = useKeyboardFit();
  if (!scene || scene.game.phase === "over") return null;
  const { phase, prompt } = scene.game;
  // A picture must be there when its card is, and on every device once its term is out.
  if (scene.room.seats.some(({ cards }) => cards === "pictures")) preloadTermPictures();
  if (hasComputers(scene.room)) prepareForComputers();
  const table = (
    <div class="act" style={aboveKeyboard} data-phase={phase} data-prompt={prompt} data-tv={session.tv}>
      <Turn scene={scene} />
      <RecordKeeper scene={scene} />
    </div>
  );
  if (!session.tv || !isClass(scene)) return table;
  return (
    <div class="act-with-class">
      {table}
      <ClassTeams scene={scene} />
    </div>
  );
}
