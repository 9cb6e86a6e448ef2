/** The scoring track: a lane of spaces for each player, along which a cube moves. */

import type { SessionProps } from "../../../connection";
import { t } from "../../../i18n";
import type { RoomView } from "../../../protocol";
import { Avatar, FitText, markerIndex, markerStyle, seatName } from "../../../ui";
import { SeatCube } from "../board/Cube";
import type { Player } from "../protocol";
import { readScene } from "../scene";

/** The track grows in steps of this many spaces, so that the leader never falls off its end. */
const STRETCH = 10;

interface ScoreTrackProps {
  room: RoomView;
  players: readonly Player[];
  /** Shows what this round has added, and moves each cube there from where it stood. */
  showGains?: boolean;
}

export function ScoreTrack({ room, players, showGains = false }: ScoreTrackProps) {
  const ranked = [...players].sort((one, other) => other.score - one.score);
  const lastSpace = Math.max(1, Math.ceil((ranked[0]?.score ?? 0) / STRETCH)) * STRETCH;
  return (
    <ol
      class="leglos-track plain-list"
      style={{ "--spaces": lastSpace + 1 }}
      aria-label={t("wood.score.title")}
    >
      {ranked.map(({ seat, score, gained }) => (
        <li key={seat} style={markerStyle(markerIndex(room, seat))}>
          <Avatar room={room} seat={seat} />
          <FitText>
            <bdi>{seatName(room, seat)}</bdi>
          </FitText>
          <span class="leglos-lane" style={{ "--from": showGains ? score - gained : 0, "--to": score }}>
            <span class="leglos-lane-run">
              <SeatCube room={room} seat={seat} />
            </span>
          </span>
          <span class="leglos-gain">{showGains && gained > 0 && `+${gained}`}</span>
          <strong class="leglos-score" role="img" aria-label={t("leglos.score.points", { count: score })}>
            {score}
          </strong>
        </li>
      ))}
    </ol>
  );
}

export function Standings({ session }: SessionProps) {
  const scene = readScene(session);
  return scene && <ScoreTrack room={scene.room} players={scene.game.players} />;
}
