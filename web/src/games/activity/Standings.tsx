import type { JSX } from "preact";
import type { SessionProps } from "../../connection";
import { listOf, t } from "../../i18n";
import { FitText, seatName, TeamBadge } from "../../ui";
import { RecordKeeper } from "./learning";
import { Recap } from "./recap/Recap";
import { readScene } from "./scene";
import { Lane } from "./track/Lane";
import { progressText } from "./track/Track";

/** A class's teams are too large to list by name. */
const MOST_NAMES = 4;

export function Standings({ session }: SessionProps): JSX.Element | null {
  const scene = readScene(session);
  if (!scene) return null;
  const { game, room } = scene;
  // Nobody scrolls a projector, and a class's words need the room.
  const hasLanes = !(session.tv && game.teams.length > 2 && game.words?.length);
  const members = (seats: number[]): string =>
    seats.length > MOST_NAMES
      ? t("activity.players", { count: seats.length })
      : listOf(seats.map((seat) => seatName(room, seat)));
  return (
    <>
      <ol class="act-standings plain-list">
        {[...game.teams]
          .sort((a, b) => b.position - a.position)
          .map((team) => (
            <li key={team.team}>
              <TeamBadge team={team.team} />
              <FitText class="hint">{members(team.seats)}</FitText>
              <strong>{progressText(game, team)}</strong>
              {hasLanes && <Lane game={game} teams={[team]} />}
            </li>
          ))}
      </ol>
      <RecordKeeper scene={scene} />
      <Recap scene={scene} />
    </>
  );
}
