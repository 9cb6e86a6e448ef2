import type { JSX } from "preact";
import { markerStyle, Picture } from "../../../ui";
import type { ActivityView, Team } from "../protocol";
import { Pawn } from "./Pawn";
import { positionText } from "./Track";

/** The track straightened out, for where the whole board has no room. */
export function Lane({ game, teams }: { game: ActivityView; teams: Team[] }): JSX.Element {
  const finish = Math.max(game.track.length - 1, ...game.teams.map(({ position }) => position));
  const company = (team: Team): Team[] => teams.filter(({ position }) => position === team.position);
  const spot = (team: Team) => ({
    ...markerStyle(team.team),
    width: `${(100 * team.position) / finish}%`,
    "--place": company(team).indexOf(team),
  });
  return (
    <div class="act-lane" role="img" aria-label={teams.map((team) => positionText(game, team)).join(" ")}>
      <div class="act-lane-road" data-alone={teams.length === 1}>
        {teams.map((team) => (
          <span key={team.team} style={spot(team)}>
            <Pawn team={team.team} />
          </span>
        ))}
      </div>
      <Picture name="chequered-flag" />
    </div>
  );
}
