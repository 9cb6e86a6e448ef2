import "./tv-lobby.css";
import type { SessionProps } from "../connection";
import { Show } from "../help";
import { hasTeams, type RoomView } from "../protocol";
import { classes, range } from "../ui";
import { InviteCard } from "./Invite";
import { teamCount, teamMembers } from "./players";
import { Roster } from "./Roster";
import { startText } from "./StartBar";

const MOST_ROWS = 9;
const MOST_COLUMNS_BESIDE_SHOW = 2;

/** Nobody scrolls a TV, so the styles size the names by how many rows and columns they need. */
function seatGrid(room: RoomView): { rows: number; columns: number; teams: number } {
  const inTeams = hasTeams(room);
  const teams = inTeams ? teamCount(room) : 1;
  const sizeOf = (team: number) => (inTeams ? teamMembers(room, team) : room.seats).length;
  const largest = Math.max(1, ...range(0, teams - 1).map(sizeOf));
  const columns = Math.ceil(largest / MOST_ROWS);
  return { rows: Math.ceil(largest / columns), columns, teams };
}

export function TvLobby({ session }: SessionProps) {
  const room = session.room.value;
  const { rows, columns, teams } = seatGrid(room);
  const crowded = teams * columns > MOST_COLUMNS_BESIDE_SHOW;
  return (
    <div
      class={classes("tv-lobby", crowded && "tv-lobby-crowded")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: on an upright screen it must scroll by keyboard
      tabIndex={0}
      style={{ "--rows": `${rows}`, "--columns": `${columns}`, "--teams": `${teams}` }}
    >
      <InviteCard session={session} />
      <div class="card stack">
        <Roster session={session} />
        <p class="tv-lobby-status" role="status">
          {startText(session)}
        </p>
      </div>
      <Show game={room.game} />
    </div>
  );
}
