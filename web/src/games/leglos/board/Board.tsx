/** The board, with the cubes on its tiles and a cross for each wrong guess. */
import { t } from "../../../i18n";
import { myLanguage } from "../../../protocol";
import { Avatar, classes, Icon } from "../../../ui";
import { TileBoard, type TileChoice } from "../../wood/board/TileBoard";
import type { Tile } from "../../wood/protocol";
import { namesOf, type Scene, type SceneProps } from "../scene";
import { SeatCube } from "./Cube";

function dress({ room, game, shared }: Scene, tile: Tile) {
  const missedBy = game.players.filter(({ wrong }) => wrong === tile.number).map(({ seat }) => seat);
  const look = classes(
    tile.cubes.length > 0 && "leglos-tile-solved",
    missedBy.length > 0 && "leglos-tile-missed",
    !shared && game.secret?.number === tile.number && "wood-tile-secret",
  );
  const marks = (
    <>
      {tile.cubes.length > 0 && (
        <span class="leglos-tile-cubes">
          {tile.cubes.map((seat) => (
            <SeatCube key={seat} room={room} seat={seat} />
          ))}
          <span class="sr-only">{t("leglos.board.solved_by", { names: namesOf(room, tile.cubes) })}</span>
        </span>
      )}
      {missedBy.length > 0 && (
        <span class="leglos-tile-misses">
          <Icon name="close" />
          {missedBy.map((seat) => (
            <Avatar key={seat} room={room} seat={seat} />
          ))}
          <span class="sr-only">{t("leglos.board.missed_by", { names: namesOf(room, missedBy) })}</span>
        </span>
      )}
    </>
  );
  return { look, marks };
}

export function Board({ scene, ...choice }: SceneProps & TileChoice) {
  const { room, game } = scene;
  return (
    <TileBoard
      tiles={game.board}
      language={myLanguage(room)}
      dress={(tile) => dress(scene, tile)}
      {...choice}
    />
  );
}
