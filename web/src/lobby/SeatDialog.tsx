import { useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import { removalText, removeGuest } from "../door/removal";
import { GAMES } from "../games/registry";
import { t } from "../i18n";
import { allSeats, hasTeams, ownsRoom, type RoomView, type Seat } from "../protocol";
import { animalName, Button, Choice, ConfirmButton, Dialog, Form, loaded, range, TeamBadge } from "../ui";
import { AboutPlayer } from "./AboutPlayer";
import { NameInput, PlayerFields } from "./PlayerFields";
import { freeAnimals, moveInOrder, nameFits, nameOrAnimal, type Player, teamMembers } from "./players";

interface SeatProps extends SessionProps {
  seat: Seat;
  onClose(): void;
}

function mayRename(room: RoomView, { seat, fixed_name }: Seat): boolean {
  return (ownsRoom(room) && !room.borrowed_host) || (room.mine.includes(seat) && !fixed_name);
}

function RenameForm({ session, seat, onClose }: SeatProps) {
  // A player who is called after their animal keeps being so when the animal changes.
  const name = seat.name === animalName(seat.animal) ? "" : seat.name;
  const [player, setPlayer] = useState<Player>({ name, animal: seat.animal });
  const others = allSeats(session.room.value).filter((other) => other.seat !== seat.seat);

  async function save(): Promise<void> {
    if (!nameFits(player)) return;
    const answer = await session.command("rename", {
      seat: seat.seat,
      ...player,
      name: nameOrAnimal(player),
    });
    if (answer.type === "ok") onClose();
  }

  return (
    <Form onSubmit={save}>
      {seat.computer ? (
        <NameInput label={t("lobby.name")} player={player} onChange={setPlayer} />
      ) : (
        <PlayerFields player={player} animals={freeAnimals(others)} onChange={setPlayer} />
      )}
      {(player.name !== name || player.animal !== seat.animal) && (
        <Button type="submit" variant="primary" icon="check">
          {t("lobby.save")}
        </Button>
      )}
    </Form>
  );
}

/** In a game with teams, the order that counts is the one within the team. */
function OrderButtons({ session, seat }: SeatProps) {
  const room = session.room.value;
  const line = hasTeams(room) && seat.team !== null ? teamMembers(room, seat.team) : room.seats;
  const place = line.findIndex((other) => other.seat === seat.seat);
  const step = (icon: "up" | "down", label: string, target: Seat | undefined) => (
    <Button
      icon={icon}
      label={label}
      disabled={!target}
      onClick={() => target && moveInOrder(session, seat.seat, target.seat)}
    />
  );
  return (
    <div class="stepper">
      <span class="field-label" role="status">
        {t("lobby.place", { place: place + 1, count: line.length })}
      </span>
      {step("up", t("lobby.earlier"), line[place - 1])}
      {step("down", t("lobby.later"), line[place + 1])}
    </div>
  );
}

/** In a game, only the host moves a player, between turns, and to a team that is in the race. */
function TeamChoice({ session, seat }: SeatProps) {
  const room = session.room.value;
  const inPlay = room.phase === "playing";
  if (!hasTeams(room) || room.phase === "over" || (inPlay && !ownsRoom(room))) return null;
  if (inPlay && !session.view.value?.game?.may_change_team?.includes(seat.seat))
    return <p class="hint">{t("lobby.team_later")}</p>;
  const teams = range(0, room.rules.max_teams - 1).filter(
    (team) => !inPlay || teamMembers(room, team).length > 0,
  );
  return (
    <Choice
      label={t("lobby.team")}
      value={seat.team}
      options={teams.map((team) => ({ value: team, label: <TeamBadge team={team} /> }))}
      onChange={(team) => team !== null && session.command("team", { seat: seat.seat, team })}
    />
  );
}

/** The device that would lose its last seat, and so be kept out of the room. */
function barredDevice(room: RoomView, { seat, device }: Seat): number | null {
  const isLast = allSeats(room).filter((other) => other.device === device).length === 1;
  return isLast && !room.mine.includes(seat) ? device : null;
}

function leavingText(room: RoomView, { name }: Seat): string {
  const endsGame = room.phase === "playing" && room.seats.length <= room.rules.min_seats_in_play;
  const text = t("lobby.leave_text", { name });
  return endsGame ? `${t("lobby.ends_game")} ${text}` : text;
}

function SeatActions({ session, seat, onClose }: SeatProps) {
  const room = session.room.value;
  const mine = room.mine.includes(seat.seat);
  const run = (type: "leave" | "kick" | "hand_over") =>
    session.command(type, { seat: seat.seat }).then(onClose);
  const harmless = room.phase === "lobby" && (mine || seat.computer);
  const barred = barredDevice(room, seat);
  const remove = () =>
    barred === null ? run(mine ? "leave" : "kick") : removeGuest(session, { device: barred }).then(onClose);
  return (
    <div class="actions">
      {ownsRoom(room) && !mine && !seat.computer && seat.connected && (
        <ConfirmButton
          icon="crown"
          action={t("lobby.hand_over")}
          consequence={t("lobby.hand_over_text", { name: seat.name })}
          onConfirm={() => run("hand_over")}
        />
      )}
      {harmless ? (
        <Button icon="trash" onClick={remove}>
          {t("lobby.remove")}
        </Button>
      ) : (
        <ConfirmButton
          icon="trash"
          action={t("lobby.remove")}
          consequence={barred === null ? leavingText(room, seat) : removalText(room, barred, seat.name)}
          onConfirm={remove}
        />
      )}
    </div>
  );
}

/** All that can be done to a seat, by tap or keyboard. */
export function SeatDialog(props: SeatProps) {
  const { session, seat, onClose } = props;
  const room = session.room.value;
  const SeatSettings = loaded(GAMES[room.game].load)?.SeatSettings;
  return (
    <Dialog title={seat.name} onClose={onClose}>
      <div class="stack seat-dialog">
        {mayRename(room, seat) && <RenameForm {...props} />}
        <TeamChoice {...props} />
        {SeatSettings && !seat.computer && <SeatSettings session={session} seat={seat} />}
        {!seat.computer && <AboutPlayer session={session} seat={seat} />}
        {ownsRoom(room) && <OrderButtons {...props} />}
        <SeatActions {...props} />
      </div>
    </Dialog>
  );
}
