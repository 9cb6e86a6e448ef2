/** While the sand runs: the table, the board and the guessers, for every role. */
import { useEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { Avatar, Button, classes, SandTimer } from "../../../ui";
import { Board } from "../board/Board";
import { Headline } from "../Headline";
import { isIn, type Scene, type SceneProps, tileAt } from "../scene";
import { Bench } from "../wood/bench";
import { Table } from "../wood/Table";
import { Workbench } from "../wood/Workbench";
import { GuessBar, useGuess } from "./GuessBar";
import { Guessers } from "./Guessers";
import { Outcome } from "./Outcome";
import { ScoreStrip } from "./ScoreStrip";
import { PeekCover, Secret } from "./Secret";
import { SharedWood } from "./shared-wood";

function guesserText({ game, myGuessers, artistName: name }: Scene): string {
  const [only] = myGuessers.length === 1 ? myGuessers : [];
  if (only?.cubes === 0) return t("leglos.build.no_cubes");
  if (only?.guessed) return t("leglos.build.out");
  if (game.peeking) return t("leglos.build.peeking", { name });
  if (game.guessing === "aloud") return t("leglos.build.call", { name });
  return t(myGuessers.some(isIn) ? "leglos.build.tap" : "leglos.build.watch", { name });
}

function buildText(scene: Scene): string {
  const { game, builds, shared, artistName: name } = scene;
  if (!builds) return guesserText(scene);
  if (shared) return t(game.peeking ? "leglos.build.look_away" : "leglos.build.shared", { name });
  return t("leglos.build.you", { label: tileAt(game, game.secret?.number)?.label ?? "" });
}

function ArtistWood({ scene }: SceneProps) {
  const { session, room, game } = scene;
  const bench = useMemo(() => new Bench(new SharedWood(session, game)), [game.prompt]);
  const surface = useRef<HTMLDivElement>(null);
  // Where there may be a keyboard, it is ready for the artist's next step.
  useEffect(() => {
    const next = document.querySelector<HTMLElement>(".leglos-peek") ?? surface.current;
    if (matchMedia("(any-pointer: fine)").matches) next?.focus();
  }, [game.prompt, game.peeking]);
  return (
    <Workbench bench={bench} surface={surface} locked={room.paused || game.peeking}>
      {game.peeking && <PeekCover key={game.prompt} scene={scene} />}
      <Outcome scene={scene} />
    </Workbench>
  );
}

function WatchedWood({ scene }: SceneProps) {
  const { table, prompt } = scene.game;
  return (
    <div class="leglos-wood">
      <Table key={prompt} pieces={table}>
        {table.length === 0 && <p class="leglos-table-hint">{t("leglos.table.empty")}</p>}
        <Outcome scene={scene} />
      </Table>
    </div>
  );
}

export function Build({ scene }: SceneProps) {
  const { session, room, game, builds, shared } = scene;
  const guess = useGuess(scene);
  const look = classes("leglos-screen leglos-build", builds && "leglos-artist", shared && "leglos-shared");
  return (
    <div class={look}>
      <div class="leglos-head">
        {builds && !game.peeking ? (
          <Secret key={game.prompt} scene={scene} />
        ) : (
          <Avatar room={room} seat={game.artist} />
        )}
        <Headline text={guess.question ?? buildText(scene)} />
        {session.tv && <ScoreStrip scene={scene} />}
        <SandTimer session={session} />
        {builds && (
          <Button class="leglos-skip" icon="skip" onClick={() => session.move("skip", game.artist)}>
            {t("leglos.build.skip")}
          </Button>
        )}
      </div>
      {builds ? <ArtistWood scene={scene} /> : <WatchedWood scene={scene} />}
      <Board scene={scene} onTap={guess.onTap} chosen={guess.tile?.number} />
      <div class="leglos-people">
        <Guessers key={game.prompt} scene={scene} covered={Boolean(guess.tile)} />
        <GuessBar scene={scene} guess={guess} />
      </div>
    </div>
  );
}
