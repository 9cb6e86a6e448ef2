import type { JSX } from "preact";
import { FitText, markerStyle, seatName, TeamBadge } from "../../../ui";
import type { SceneProps } from "../scene";

/** For a projector: every pupil's name under their team, in the same place all through the game. */
export function ClassTeams({ scene: { room, game } }: SceneProps): JSX.Element {
  return (
    <ul class="plain-list act-class-teams">
      {game.teams.map(({ team, seats }) => (
        <li key={team} style={markerStyle(team)} aria-current={team === game.team}>
          <TeamBadge team={team} />
          <FitText list class="act-class-names">
            {seats.map((seat, index) => (
              <span key={seat}>
                {index > 0 && " · "}
                <bdi data-performs={seat === game.performer}>{seatName(room, seat)}</bdi>
              </span>
            ))}
          </FitText>
        </li>
      ))}
    </ul>
  );
}
