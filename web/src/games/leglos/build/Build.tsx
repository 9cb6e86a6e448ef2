/** While the sand runs: the table and the board, for every role. */

import { useEffect } from "preact/hooks";
import { canBeHeard } from "../../../call/seam";
import { t } from "../../../i18n";
import { Avatar, FinalButton } from "../../../ui";
import { SandTimer } from "../../timer";
import type { Bench } from "../../wood/bench";
import { Headline } from "../../wood/Headline";
import { tileAt } from "../../wood/protocol";
import { Table } from "../../wood/Table";
import { Stock } from "../../wood/Tray";
import { Workbench } from "../../wood/Workbench";
import { Board } from "../board/Board";
import type { LeglosView } from "../protocol";
import type { Scene, SceneProps } from "../scene";
import type { Guess } from "./GuessBar";
import { LastPicture, Outcome, useOutcome } from "./Outcome";
import { ScoreStrip } from "./ScoreStrip";
import { PeekCover, Secret } from "./Secret";

/** About one more picture's worth. */
const FEW_PIECES = 8;

function guesserText({ room, game, myGuessers, artistName: name }: Scene): string {
  const [only] = myGuessers.length === 1 ? myGuessers : [];
  if (only?.cubes === 0) return t("leglos.build.no_cubes");
  if (only?.guessed) return t(game.last_picture ? "leglos.build.out_last" : "leglos.build.out");
  if (game.peeking) return t("leglos.build.peeking", { name });
  if (game.guessing === "tap") return t(game.may.guess ? "leglos.build.tap" : "leglos.build.watch", { name });
  if (canBeHeard(room)) return t("leglos.build.call", { name });
  return t(myGuessers.length > 0 ? "leglos.build.join_call" : "leglos.build.watch", { name });
}

function buildText(scene: Scene): string {
  const { game, builds, shared, artistName: name } = scene;
  if (!builds) return guesserText(scene);
  if (shared) return t(game.peeking ? "leglos.build.look_away" : "leglos.build.shared", { name });
  return t("leglos.build.you", { label: tileAt(game, game.secret?.number)?.label ?? "" });
}

function warningText({ last_picture, supply }: LeglosView): string | undefined {
  if (last_picture) return t("leglos.build.last_picture");
  const count = Object.values(supply).reduce((sum, left) => sum + left);
  return count <= FEW_PIECES ? t("leglos.build.low_wood", { count }) : undefined;
}

function ArtistWood({ scene, bench }: SceneProps & { bench: Bench }) {
  const { room, game } = scene;
  const outcome = useOutcome(scene);
  // Where there may be a keyboard, it is ready for the artist's next step.
  useEffect(() => {
    const next = document.querySelector<HTMLElement>(game.peeking ? ".leglos-peek" : ".wood-surface");
    if (matchMedia("(any-pointer: fine)").matches) next?.focus();
  }, [game.prompt, game.peeking]);
  const isIdle = !bench.held.value && bench.wood.pieces().length === 0;
  return (
    <Workbench bench={bench} locked={room.paused || game.peeking} inTray={<LastPicture scene={scene} />}>
      {game.peeking && <PeekCover key={game.prompt} scene={scene} isBeneath={outcome.fillsTable} />}
      {isIdle && <Outcome scene={scene} outcome={outcome} />}
    </Workbench>
  );
}

function WatchedWood({ scene }: SceneProps) {
  const { table, prompt, supply } = scene.game;
  const outcome = useOutcome(scene);
  return (
    <div class="wood-area">
      <div class="wood-workbench">
        <Table key={prompt} pieces={table}>
          {table.length === 0 && <p class="wood-table-hint">{t("wood.table.empty")}</p>}
          <Outcome scene={scene} outcome={outcome} />
        </Table>
        <Stock supply={supply}>
          <LastPicture scene={scene} />
        </Stock>
      </div>
    </div>
  );
}

function SkipButton({ scene: { session, game } }: SceneProps) {
  return (
    <FinalButton key={game.prompt} class="leglos-skip" icon="skip" onPress={() => session.move(game, "skip")}>
      {t("leglos.build.skip")}
    </FinalButton>
  );
}

export function Build({ scene, bench, guess }: SceneProps & { bench: Bench | null; guess: Guess }) {
  const { session, room, game, builds } = scene;
  return (
    <>
      <div class="wood-head">
        {builds && !game.peeking ? (
          <Secret key={game.prompt} scene={scene} />
        ) : (
          <Avatar room={room} seat={game.artist} />
        )}
        <Headline text={guess.question ?? buildText(scene)} note={warningText(game)} warns />
        {session.tv && <ScoreStrip scene={scene} />}
        <SandTimer session={session} />
        {builds && <SkipButton scene={scene} />}
      </div>
      {bench ? <ArtistWood scene={scene} bench={bench} /> : <WatchedWood scene={scene} />}
      <Board scene={scene} onTap={guess.onTap} chosen={guess.tile?.number} />
    </>
  );
}
