import { useEffect, useState } from "preact/hooks";
import type { Session, SessionProps } from "../connection";
import { ClaimSeat, offeredSeats, ownClaim } from "../door/claims";
import { refusalText, t } from "../i18n";
import { PlayerForm } from "../lobby/JoinForm";
import { maySit, type Player, sit, teamMembers } from "../lobby/players";
import { hasTeams, ownsRoom } from "../protocol";
import { Button, Choice, Dialog, range, TeamBadge, toast } from "../ui";

interface Wish {
  player: Player;
  team: number | undefined;
}

/** Asks for the seat in each new phase, until the server finds it a good moment. */
function useWaitingSeat(session: Session): [Wish | null, (wish: Wish | null) => void] {
  const [wish, setWish] = useState<Wish | null>(null);
  const [askedIn, setAskedIn] = useState("");
  const [asking, setAsking] = useState(false);
  const game = session.view.value?.game;
  const moment = `${game?.prompt} ${game?.phase}`;
  useEffect(() => {
    if (!wish) return setAskedIn("");
    if (asking || askedIn === moment) return;
    setAsking(true);
    setAskedIn(moment);
    void sit(session, wish.player, wish.team).then((answer) => {
      const mustWait = answer.type === "error" && answer.reason === "join_later";
      if (!mustWait) setWish(null);
      if (answer.type === "error" && !mustWait) toast(refusalText(answer));
      setAsking(false);
    });
  }, [wish, moment, asking]);
  return [wish, setWish];
}

function JoinTeamForm({ session, onWish }: SessionProps & { onWish(wish: Wish): void }) {
  const room = session.room.value;
  const size = (team: number) => teamMembers(room, team).length;
  // A guest's device stays with its team.
  const mayChoose = hasTeams(room) && (ownsRoom(room) || room.mine.length === 0);
  const teams = mayChoose ? range(0, room.rules.max_teams - 1).filter(size) : [];
  const [team, setTeam] = useState([...teams].sort((a, b) => size(a) - size(b))[0]);
  return (
    <PlayerForm session={session} onSubmit={async (player) => onWish({ player, team })}>
      {teams.length > 0 && (
        <Choice
          label={t("lobby.team")}
          value={team}
          options={teams.map((value) => ({ value, label: <TeamBadge team={value} /> }))}
          onChange={setTeam}
        />
      )}
    </PlayerForm>
  );
}

interface LateArrivalProps extends SessionProps {
  open: boolean;
  onClose(): void;
}

/** Whoever comes during a game can watch, join a team between turns, or take their old seat back. */
export function LateArrival({ session, open, onClose }: LateArrivalProps) {
  const room = session.room.value;
  const [wish, setWish] = useWaitingSeat(session);
  const [returning, setReturning] = useState(false);
  // Nobody could answer a stand-in's claim.
  const others = room.seats.filter(
    ({ seat, computer }) => !computer && !room.mine.includes(seat) && !room.stand_in,
  );
  const offered = returning ? others : offeredSeats(room);
  if (!open) return null;

  function join(wanted: Wish): void {
    setWish(wanted);
    if (session.view.value?.game?.ticking) toast(t("room.join_waiting"));
    onClose();
  }

  function newSeat() {
    if (!room.rules.joins_in_play || room.seats.length >= room.rules.max_seats)
      return <p>{t("room.join_next_game")}</p>;
    if (!wish) return <JoinTeamForm session={session} onWish={join} />;
    return (
      <>
        <p role="status">{t("room.join_waiting")}</p>
        <Button onClick={() => setWish(null)}>{t("ui.cancel")}</Button>
      </>
    );
  }

  return (
    <Dialog stack title={t("room.late_title")} onClose={onClose}>
      <ClaimSeat session={session} seats={offered} />
      {!ownClaim(session) && !returning && maySit(room) && newSeat()}
      <div class="actions">
        {offered.length < others.length && !ownClaim(session) && (
          <Button icon="undo" onClick={() => setReturning(true)}>
            {t("room.was_playing")}
          </Button>
        )}
        {room.mine.length === 0 && (
          <Button icon="eye" onClick={onClose}>
            {t("room.watch")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
