/** While all build: one's own felt, or for a TV and for watchers who is done. */
import { useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { myLanguage } from "../../protocol";
import { Button, classes, Icon, Picture, SeatBadge } from "../../ui";
import { SandTimer } from "../timer";
import { Bench } from "../wood/bench";
import { FitGrid } from "../wood/board/FitGrid";
import { TileBoard } from "../wood/board/TileBoard";
import { TileFace } from "../wood/board/TileFace";
import { Headline } from "../wood/Headline";
import { type Tile, tileAt } from "../wood/protocol";
import { RoomWood } from "../wood/room-wood";
import { Workbench } from "../wood/Workbench";
import { awaitedText, Status } from "./Foot";
import type { BuildsView } from "./protocol";
import { NAME_CELL } from "./Ranking";
import { gameIn, roundText, type SceneProps } from "./scene";

/** Nobody else has seen the last piece, so it can always go back. */
class OwnWood extends RoomWood<BuildsView> {
  takeBackMs(): number {
    return Number.POSITIVE_INFINITY;
  }
}

function OwnFelt({ scene, tile }: SceneProps & { tile: Tile }) {
  const { session, room, game } = scene;
  const picture = `${room.code} ${room.match} ${game.round} ${tile.number}`;
  const bench = useMemo(() => new Bench(new OwnWood(session, game, gameIn), picture), []);
  const isDone = !game.may.lay;
  const text = room.mine.length > 1 ? "everyone_builds.build.together" : "everyone_builds.build.you";
  return (
    <div class="wood-screen builds-table builds-own">
      <div class="wood-head">
        <span class="wood-tile builds-secret">
          <TileFace picture={tile.picture} />
        </span>
        <Headline text={isDone ? awaitedText(scene) : t(text, { label: tile.label })} />
        <SandTimer session={session} />
      </div>
      <Workbench bench={bench} locked={room.paused || isDone}>
        {isDone && (
          <span class="builds-check">
            <Icon name="check" />
          </span>
        )}
      </Workbench>
      <TileBoard
        tiles={game.board}
        language={myLanguage(room)}
        dress={(other) => ({
          look: classes(other.number === tile.number && "wood-tile-secret"),
          marks: null,
        })}
      />
      <div class="wood-foot">
        <Button
          variant={isDone ? "plain" : "primary"}
          icon={isDone ? "undo" : "check"}
          disabled={!isDone && bench.wood.pieces().length === 0}
          onClick={() => session.move(game, "done", { done: !isDone })}
        >
          {t(isDone ? "everyone_builds.build.resume" : "everyone_builds.build.done")}
        </Button>
      </div>
    </div>
  );
}

function Workshop({ scene }: SceneProps) {
  const { session, room, game } = scene;
  const text = room.mine.length > 0 ? "everyone_builds.build.late" : "everyone_builds.build.watch";
  return (
    <div class="wood-screen builds-table">
      <div class="wood-head">
        <Headline note={roundText(game)} text={t(text)} />
        <SandTimer session={session} />
      </div>
      <FitGrid
        class="builds-names builds-workshop"
        count={game.players.length}
        shape={NAME_CELL}
        label={t("room.players")}
      >
        {game.players.map(({ seat, awaited }) => (
          <li key={seat}>
            <div class={classes("builds-name", !awaited && "builds-name-done")}>
              <SeatBadge room={room} seat={seat} tight />
              {awaited ? <Picture name="hammer-and-wrench" /> : <Icon name="check" />}
            </div>
          </li>
        ))}
      </FitGrid>
      <TileBoard tiles={game.board} language={myLanguage(room)} />
      <div class="wood-foot">
        <Status text={awaitedText(scene)} />
      </div>
    </div>
  );
}

export function Build({ scene }: SceneProps) {
  const tile = tileAt(scene.game, scene.game.secret?.number);
  return tile ? <OwnFelt key={tile.number} scene={scene} tile={tile} /> : <Workshop scene={scene} />;
}
