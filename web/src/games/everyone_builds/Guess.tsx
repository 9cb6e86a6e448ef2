/** There is only one guess, so a tap just lifts the tile, and a button means it. */
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { myLanguage } from "../../protocol";
import { Avatar, Button, Icon, Picture, useBusy, useSettled, useTimeout } from "../../ui";
import { SandTimer } from "../timer";
import { TileBoard } from "../wood/board/TileBoard";
import { Headline } from "../wood/Headline";
import { type Tile, tileAt } from "../wood/protocol";
import { awaitedText, Status } from "./Foot";
import { named, type Scene, type SceneProps } from "./scene";

/** A tile that is still lifted this long before the end is sent as the guess. */
const LAST_MOMENT_MS = 600;

function guessText({ room, game, isOwnPicture }: Scene, tile: Tile | undefined): string {
  if (isOwnPicture) return t("everyone_builds.guess.own");
  if (!game.may.guess && tile) return t("everyone_builds.guess.sent", { label: tile.label });
  if (tile) return t("wood.guess.sure", { label: tile.label });
  return t(
    game.may.guess ? "everyone_builds.guess.tap" : "everyone_builds.guess.watch",
    named(room, game.artists),
  );
}

export function Guess({ scene }: SceneProps) {
  const { session, room, game } = scene;
  const [lifted, lift] = useState<number>();
  const [, run] = useBusy();
  // The tiles come up under fingers that were laying wood.
  const settled = useSettled();
  const mayGuess = Boolean(game.may.guess);
  const tile = tileAt(game, mayGuess ? lifted : game.own_guess);
  const send = () => tile && run(() => session.move(game, "guess", { number: tile.number }));
  useTimeout(
    send,
    mayGuess && game.ticking && Boolean(tile) && Math.max(1, session.msLeft() - LAST_MOMENT_MS),
  );
  return (
    <>
      <div class="wood-head">
        {game.artist !== null && <Avatar room={room} seat={game.artist} />}
        <Headline
          note={t("everyone_builds.picture", { number: game.attempts.length + 1, total: game.pictures })}
          text={guessText(scene, tile)}
        />
        <SandTimer session={session} />
      </div>
      <TileBoard
        tiles={game.board}
        language={myLanguage(room)}
        chosen={tile?.number}
        onTap={mayGuess ? ({ number }) => settled && lift(number) : undefined}
      />
      <div class="wood-foot">
        {mayGuess && tile ? (
          <Button class="builds-confirm" variant="primary" onClick={send}>
            <Picture name={tile.picture} />
            {t("wood.guess.confirm", { label: tile.label })}
            <Icon name="check" />
          </Button>
        ) : (
          <Status text={mayGuess ? t("everyone_builds.guess.only") : awaitedText(scene)} />
        )}
      </div>
    </>
  );
}
