import { useEffect } from "preact/hooks";
import { latestResult, type Scene, type SceneProps } from "../scene";
import { noteDescribed, rememberedTerms } from "../terms/saved-lists";
import { classRecords } from "./records";

/** The ending has the last word. Until then each result is noted, since the bell may end the lesson first. */
function resultsOf({ game }: Scene): { term: string; guessed: boolean }[] {
  const latest = latestResult(game);
  return game.words ?? (latest ? [{ term: latest.term, guessed: latest.team !== null }] : []);
}

/** Has the host's browser note how the words of its remembered lists go. It shows nothing. */
export function ClassRecord({ scene }: SceneProps): null {
  const { room, game } = scene;
  const results = resultsOf(scene);
  useEffect(() => {
    if (results.length === 0) return;
    const known = rememberedTerms();
    classRecords.note(
      results
        .filter(({ term }) => known.has(term))
        .map(({ term, guessed }) => ({ term, grade: guessed ? "good" : "missed" })),
      `${room.code} ${room.match}`,
    );
    if (game.result?.described) noteDescribed(game.result.term);
  }, [JSON.stringify(results)]);
  return null;
}
