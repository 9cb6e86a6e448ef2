import type { JSX } from "preact";
import type { SessionProps } from "../../connection";
import { listOf, t } from "../../i18n";
import { hasClass, isViewOf } from "../../protocol";
import { FitText, seatName, TeamBadge } from "../../ui";
import { RecordKeeper } from "./learning";
import { Recap } from "./recap/Recap";
import { readScene, type Scene } from "./scene";
import { Lane } from "./track/Lane";
import { Pawn } from "./track/Pawn";
import { progressText } from "./track/Track";

/** A class's teams are too large to list by name. */
const MOST_NAMES = 4;

/** A party and a child alone don't want to be reminded of what they missed. */
function isLesson({ session, room, game }: Scene): boolean {
  const view = session.view.value;
  const hasList =
    room.terms.listed > 0 && isViewOf(view, "activity") && view.room.settings.deck !== "built_in";
  return hasList || hasClass(room) || game.replay;
}

export function Standings({ session }: SessionProps): JSX.Element | null {
  const scene = readScene(session);
  if (!scene) return null;
  const { game, room } = scene;
  // Nobody scrolls a projector, and a class's words need the room.
  const hasLanes = !(session.tv && game.teams.length > 2 && isLesson(scene));
  const isRoomy = session.tv && game.teams.length <= 2 && !isLesson(scene);
  const members = (seats: number[]): string =>
    seats.length > MOST_NAMES
      ? t("activity.players", { count: seats.length })
      : listOf(seats.map((seat) => seatName(room, seat)));
  return (
    <>
      <ol class="act-standings plain-list" data-roomy={isRoomy}>
        {[...game.teams]
          .sort((a, b) => b.position - a.position)
          .map((team) => (
            <li key={team.team}>
              {scene.solo ? <Pawn team={team.team} /> : <TeamBadge team={team.team} />}
              <FitText class="hint">{members(team.seats)}</FitText>
              <strong>{progressText(game, team)}</strong>
              {hasLanes && <Lane game={game} teams={[team]} />}
            </li>
          ))}
      </ol>
      <RecordKeeper scene={scene} />
      {isLesson(scene) && <Recap scene={scene} />}
    </>
  );
}
