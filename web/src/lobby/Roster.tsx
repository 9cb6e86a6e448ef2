import "./roster.css";
import { useState } from "preact/hooks";
import type { Session, SessionProps } from "../connection";
import { GAMES } from "../games/registry";
import { t } from "../i18n";
import { hasTeams, ownsRoom, type RoomView, type Seat } from "../protocol";
import {
  Avatar,
  classes,
  FitText,
  findSeat,
  Icon,
  isAway,
  lazy,
  markerStyle,
  Picture,
  range,
  TeamBadge,
  useBusy,
} from "../ui";
import { type Drop, dragSeat } from "./drag";
import { addComputers, mayEdit, moveInOrder, teamCount, teamMembers } from "./players";

const SeatDialog = lazy(async () => (await import("./SeatDialog")).SeatDialog);

export const MOST_SEAT_CARDS = 6;

function SeatFace({ room, seat }: { room: RoomView; seat: Seat }) {
  // A teacher's laptop holds the whole class, and none of those pupils is the host.
  const hostsSeats = room.seats.filter(({ device }) => device === room.host_device);
  // Which cards a child needs is not for the whole class to read.
  const showsCards = GAMES[room.game].hasPictureCards && mayEdit(room, seat.seat);
  const notes = [
    room.mine.length === 1 && room.mine[0] === seat.seat && t("lobby.you"),
    hostsSeats.length === 1 && hostsSeats[0] === seat && t(room.stand_in ? "lobby.stand_in" : "lobby.host"),
    showsCards && seat.cards !== "all" && t(`lesson.cards.note.${seat.cards}`),
    mayEdit(room, seat.seat) && seat.cant_hear && t("needs.cant_hear"),
    mayEdit(room, seat.seat) && seat.cant_see && t("needs.cant_see"),
    isAway(seat) && t("lobby.away"),
  ].filter(Boolean);
  return (
    <>
      <Avatar room={room} seat={seat.seat} />
      <FitText class="seat-words">
        <bdi>{seat.name}</bdi>
        {notes.length > 0 && <small>{notes.join(" · ")}</small>}
      </FitText>
    </>
  );
}

function dropSeat(session: Session, { seat, team }: Seat, drop: Drop): void {
  const room = session.room.value;
  if (drop.team !== null && drop.team !== team) void session.command("team", { seat, team: drop.team });
  else if (drop.seat !== null && ownsRoom(room)) void moveInOrder(session, seat, drop.seat);
}

interface SeatListProps extends SessionProps {
  seats: Seat[];
  onOpen(seat: number): void;
}

function SeatChip({ session, seat, onOpen }: Omit<SeatListProps, "seats"> & { seat: Seat }) {
  const room = session.room.value;
  if (!mayEdit(room, seat.seat)) {
    return (
      <div class="seat-chip" data-seat={seat.seat}>
        <SeatFace room={room} seat={seat} />
      </div>
    );
  }
  const draggable = ownsRoom(room) || (room.phase === "lobby" && hasTeams(room));
  return (
    <button
      type="button"
      class={classes("seat-chip", draggable && "seat-chip-draggable")}
      data-seat={seat.seat}
      onClick={() => onOpen(seat.seat)}
      onPointerDown={(event) =>
        draggable &&
        event.button === 0 &&
        dragSeat(event, event.currentTarget, (drop) => dropSeat(session, seat, drop))
      }
    >
      <SeatFace room={room} seat={seat} />
      <Icon name={draggable ? "grip" : "pencil"} />
    </button>
  );
}

interface SeatListLook {
  /** How many dashed places follow, for players who are still needed. */
  missing?: number;
  /** Each seat gets a standing card with a large animal, which suits a few seats. */
  standing?: boolean;
}

function SeatList({ seats, missing = 0, standing, ...chip }: SeatListProps & SeatListLook) {
  return (
    <ol class={classes("plain-list seat-list", standing && "seat-cards")}>
      {seats.map((seat) => (
        <li key={seat.seat}>
          <SeatChip {...chip} seat={seat} />
        </li>
      ))}
      {range(1, missing).map((place) => (
        <li key={`free ${place}`} class="seat-empty">
          {t("lobby.empty_seat")}
        </li>
      ))}
    </ol>
  );
}

/** One tap gives a team the players that it lacks. */
function FillTeam({ session, team }: SessionProps & { team: number }) {
  const room = session.room.value;
  const [, run] = useBusy();
  const lacking = room.rules.min_team_size - teamMembers(room, team).length;
  const fits = room.seats.length > 0 && room.seats.length + lacking <= room.rules.max_seats;
  if (session.tv || !ownsRoom(room) || room.phase !== "lobby" || lacking <= 0 || !fits) return null;
  return (
    <button
      type="button"
      class="seat-empty team-fill"
      onClick={() => run(() => addComputers(session, lacking, team))}
    >
      <Picture name="robot" />
      <FitText>{t("lobby.fill_team", { count: lacking })}</FitText>
    </button>
  );
}

function TeamMat({ team, ...list }: Omit<SeatListProps, "seats"> & { team: number }) {
  const room = list.session.room.value;
  const seats = teamMembers(room, team);
  return (
    <div class="team-mat" data-team={room.phase === "lobby" ? team : undefined} style={markerStyle(team)}>
      <h3>
        <TeamBadge team={team} />
        <span>{seats.length}</span>
      </h3>
      <SeatList {...list} seats={seats} />
      <FillTeam session={list.session} team={team} />
    </div>
  );
}

/** Everyone in playing order, on a mat per team if there are teams. A seat opens by tap and moves by drag. */
export function Roster({ session, teams }: SessionProps & { teams?: number }) {
  const room = session.room.value;
  const [opened, setOpened] = useState<number | null>(null);
  const seat = findSeat(room, opened);
  const { min_seats: min, max_seats: max } = room.rules;
  // A TV shows every free place of a small game, to invite more players.
  const places = session.tv && max <= MOST_SEAT_CARDS ? max : min;
  return (
    <div class="roster">
      {hasTeams(room) ? (
        <div class="team-mats">
          {range(0, (teams ?? teamCount(room)) - 1).map((team) => (
            <TeamMat key={team} session={session} team={team} onOpen={setOpened} />
          ))}
        </div>
      ) : (
        <SeatList
          session={session}
          seats={room.seats}
          standing={room.seats.length <= MOST_SEAT_CARDS}
          missing={places - room.seats.length}
          onOpen={setOpened}
        />
      )}
      {seat && mayEdit(room, seat.seat) && (
        <SeatDialog session={session} seat={seat} onClose={() => setOpened(null)} />
      )}
    </div>
  );
}
