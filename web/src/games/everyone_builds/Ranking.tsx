/** The scores, best first. Twenty players are too many for a scoring track. */
import type { SessionProps } from "../../connection";
import { t } from "../../i18n";
import { classes, SeatBadge } from "../../ui";
import { FitGrid, type GridShape } from "../wood/board/FitGrid";
import { readScene, type SceneProps } from "./scene";

export const NAME_CELL: GridShape = { narrowest: 4.2, widest: 7, fullRowsBonus: 1 };

function Rows({ scene: { room, game } }: SceneProps) {
  const ranked = [...game.players].sort((one, other) => other.score - one.score);
  const isOwn = (seat: number): boolean => room.mine.includes(seat);
  return (
    <>
      {ranked.map(({ seat, score, gained }) => (
        <li key={seat}>
          <div
            class={classes(
              "builds-name",
              score > 0 && score === ranked[0]?.score && "builds-name-first",
              isOwn(seat) && "builds-name-own",
            )}
          >
            <SeatBadge room={room} seat={seat} tight />
            {game.phase === "tally" && gained > 0 && <span class="builds-gain">+{gained}</span>}
            <strong role="img" aria-label={t("everyone_builds.points", { count: score })}>
              {score}
            </strong>
          </div>
        </li>
      ))}
    </>
  );
}

export function Ranking({ scene }: SceneProps) {
  return (
    <FitGrid
      class="builds-names builds-ranking"
      count={scene.game.players.length}
      shape={NAME_CELL}
      label={t("wood.score.title")}
    >
      <Rows scene={scene} />
    </FitGrid>
  );
}

export function Standings({ session }: SessionProps) {
  const scene = readScene(session);
  return (
    scene && (
      <ol class="plain-list builds-standings" aria-label={t("wood.score.title")}>
        <Rows scene={scene} />
      </ol>
    )
  );
}
