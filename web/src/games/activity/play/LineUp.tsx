import type { JSX } from "preact";
import { t } from "../../../i18n";
import { Avatar, FitText, markerStyle, seatName, TeamBadge } from "../../../ui";
import type { Scene, SceneProps } from "../scene";

/** More players than this are named in ClassTeams instead. */
const MOST_LINED_UP = 8;

export function isClass({ room, game }: Pick<Scene, "room" | "game">): boolean {
  return game.teams.length > 2 || room.seats.length > MOST_LINED_UP;
}

function Teams({ scene: { room, game } }: SceneProps): JSX.Element {
  return (
    <ul class="plain-list">
      {game.teams.map(({ team, seats }) => (
        <li key={team} style={markerStyle(team)} aria-current={team === game.team}>
          <TeamBadge team={team} />
          <span class="act-members">
            {seats.map((seat) => (
              <span key={seat} role="img" aria-label={seatName(room, seat)}>
                <Avatar room={room} seat={seat} />
              </span>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** For a TV: who is next and, unless they are listed elsewhere, the teams. */
export function LineUp({ scene }: SceneProps): JSX.Element {
  const { room, game } = scene;
  const next = game.next_performer;
  return (
    <div class="card act-line-up">
      {!isClass(scene) && <Teams scene={scene} />}
      {next !== null && (
        <p>
          <Avatar room={room} seat={next} />
          <FitText>{t("activity.result.up_next", { name: seatName(room, next) })}</FitText>
        </p>
      )}
    </div>
  );
}
