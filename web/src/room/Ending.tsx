import "./ending.css";
import { useEffect, useState } from "preact/hooks";
import { PersonalBest } from "../album/PersonalBest";
import type { Session, SessionProps } from "../connection";
import { ClaimSeat } from "../door/claims";
import { Ceremony, Evening, Gallery, galleryIsReady } from "../gallery";
import { GAMES } from "../games/registry";
import { listOf, t } from "../i18n";
import { hostName } from "../lobby/host";
import { hasTeams, ownsRoom, type RoomView, type Seat, soloSeat } from "../protocol";
import { playInRoom } from "../start/play-pictures";
import {
  Avatar,
  announce,
  Button,
  Confetti,
  Dialog,
  FinalButton,
  FitText,
  isAway,
  loaded,
  Picture,
  playSound,
  teamName,
  useSettled,
} from "../ui";
import { SwitchGame } from "./SwitchGame";

const MOST_NAMES_PRAISED = 3;

function playsTogether(room: RoomView): boolean {
  return room.rules.max_teams === 1;
}

/** `winners` lists teams where seats have them, and otherwise seats. */
function winningSeats(room: RoomView, winners: number[]): Seat[] {
  if (playsTogether(room)) return winners.length > 0 ? room.seats : [];
  return room.seats.filter(({ seat, team }) => winners.includes(team ?? seat));
}

function headline(room: RoomView, winners: number[], seats: Seat[]): string {
  if (seats.length === 0) return t("room.no_winner");
  if (playsTogether(room)) return t("room.won_together");
  if (winners.length > 1 && seats.length === room.seats.length) return t("room.all_tied");
  const names = hasTeams(room) && !soloSeat(room) ? winners.map(teamName) : seats.map(({ name }) => name);
  return t("room.wins", { count: names.length, names: listOf(names) });
}

/** For the people at this device who did not win. A TV speaks to all of them. */
function kindWord({ room: { value: room }, tv }: Session, winners: Seat[]): string | null {
  const isHere = ({ seat, computer }: Seat): boolean => !computer && (tv || room.mine.includes(seat));
  const names = room.seats.filter((seat) => isHere(seat) && !winners.includes(seat)).map(({ name }) => name);
  if (names.length === 0) return null;
  if (playsTogether(room)) return t("room.kind_word.together");
  if (names.length > MOST_NAMES_PRAISED) return t("room.kind_word.all");
  const isShared = tv || room.mine.length > 1;
  return isShared
    ? t("room.kind_word.shared", { names: listOf(names) })
    : t("room.kind_word", { name: listOf(names) });
}

function WhatNext({ session }: SessionProps) {
  const room = session.room.value;
  if (!room.host) return <p class="ending-wait">{t("room.wait_for_rematch", { name: hostName(room) })}</p>;
  return (
    <>
      <FinalButton variant="primary" size="large" icon="rotate" onPress={() => session.command("rematch")}>
        {t("room.rematch")}
      </FinalButton>
      {ownsRoom(room) && <SwitchGame session={session} />}
    </>
  );
}

/** A new device finds its old seat here too, and with it the way to the next game. */
function WayBack({ session }: SessionProps) {
  const room = session.room.value;
  const [open, setOpen] = useState(false);
  const absent = room.seats.filter(isAway);
  if (session.tv || room.mine.length > 0 || ownsRoom(room) || absent.length === 0) return null;
  return (
    <>
      <Button icon="undo" onClick={() => setOpen(true)}>
        {t("room.was_playing")}
      </Button>
      {open && (
        <Dialog title={t("room.was_playing")} onClose={() => setOpen(false)}>
          <ClaimSeat session={session} seats={absent} />
        </Dialog>
      )}
    </>
  );
}

export function Ending({ session }: SessionProps) {
  const room = session.room.value;
  const winners = session.view.value?.game?.winners ?? [];
  const seats = winningSeats(room, winners);
  const title = headline(room, winners, seats);
  const praise = kindWord(session, seats);
  const Standings = loaded(GAMES[room.game].load)?.Standings;
  // The buttons move as the lazy parts arrive.
  const settled = useSettled(galleryIsReady() && Boolean(Standings));
  useEffect(() => {
    announce(title);
    playSound(seats.length > 0 ? "win" : "timeup");
  }, []);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it must scroll by keyboard
    <div class="ending" data-tv={session.tv} tabIndex={0}>
      {seats.length > 0 && <Confetti />}
      <div class="ending-table">
        <div class="ending-winners">
          <div class="ending-prize">
            <Picture name={seats.length > 0 ? "trophy" : "hourglass-done"} />
          </div>
          <h2>
            <FitText>{title}</FitText>
          </h2>
          <ul class="plain-list ending-animals" style={{ "--count": String(seats.length) }}>
            {seats.map(({ seat, name }) => (
              <li key={seat}>
                <Avatar room={room} seat={seat} />
                <FitText>{name}</FitText>
              </li>
            ))}
          </ul>
        </div>
        <div class="ending-show">
          <Ceremony session={session} />
        </div>
        <div class="card ending-standings">
          {praise && (
            <p class="ending-praise">
              <Picture name="glowing-star" />
              <FitText>{praise}</FitText>
            </p>
          )}
          <PersonalBest session={session} play={playInRoom(session)} />
          {Standings && <Standings session={session} />}
        </div>
        <Evening session={session} />
        <div class="actions ending-actions" inert={!settled}>
          <WhatNext session={session} />
          <WayBack session={session} />
          <Gallery session={session} />
        </div>
      </div>
    </div>
  );
}
