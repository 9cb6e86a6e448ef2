/**
 * The round once its timer is turned. Its two screens share their bottom row, where fingers are busiest when the sand
 * runs out: a late ✓ still counts there, and a late guess finds nothing else in its place.
 */
import { useMemo } from "preact/hooks";
import { classes } from "../../ui";
import { Bench } from "../wood/bench";
import { ArtistWood } from "./build/artist-wood";
import { Build } from "./build/Build";
import { GuessBar, useGuess } from "./build/GuessBar";
import { Guessers } from "./build/Guessers";
import { gameIn, type SceneProps } from "./scene";
import { Tally } from "./tally/Tally";

export function BuildAndTally({ scene }: SceneProps) {
  const { session, room, game, builds, shared } = scene;
  const isTally = game.phase !== "build";
  const guess = useGuess(scene);
  const bench = useMemo(() => {
    const picture = `${room.code} ${room.match} ${game.round} ${game.attempts.length}`;
    return builds && !isTally ? new Bench(new ArtistWood(session, game, gameIn), picture) : null;
  }, [game.prompt, builds, isTally]);
  const look = classes(
    isTally ? "leglos-tally" : "leglos-build",
    builds && !isTally && "leglos-artist",
    shared && "leglos-shared",
  );
  return (
    <div class={classes("wood-screen", look)}>
      {isTally ? <Tally scene={scene} /> : <Build scene={scene} bench={bench} guess={guess} />}
      <div class="leglos-people">
        <Guessers
          scene={scene}
          hasWood={Boolean(bench?.wood.pieces().length)}
          covered={Boolean(guess.tile)}
        />
        <GuessBar scene={scene} guess={guess} />
      </div>
    </div>
  );
}
