import { useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import { RescueButton } from "../door/RescueButton";
import { GAMES } from "../games/registry";
import { hasText, listOf, t } from "../i18n";
import { hasClass, hasComputers, hasTeams, ownsRoom } from "../protocol";
import { Button, lazy, Picture, useBusy } from "../ui";
import { AboutMeButton } from "./AboutMeButton";
import { AddPlayerDialog } from "./JoinForm";
import { addComputers, hasLobbySeat, maySit, teamCount } from "./players";
import { Roster } from "./Roster";

const ClassDialog = lazy(async () => (await import("./class/ClassDialog")).ClassDialog);

function Bench({ session }: SessionProps) {
  const room = session.room.value;
  const names = room.bench.map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <>
      <p>{t("lobby.bench", { count: names.length, names: listOf(names) })}</p>
      {ownsRoom(room) && (
        <Button icon="undo" onClick={() => session.command("switch_game", { game: room.game })}>
          {t("lobby.pick_again")}
        </Button>
      )}
    </>
  );
}

export function PlayersCard({ session }: SessionProps) {
  const room = session.room.value;
  const [dialog, setDialog] = useState<"player" | "class" | null>(null);
  const [wantedTeams, setWantedTeams] = useState(0);
  const [, run] = useBusy();
  const teams = Math.max(wantedTeams, teamCount(room));
  const hostsTeams = ownsRoom(room) && hasTeams(room);
  const arranges = ownsRoom(room) && !GAMES[room.game].playsAtOnce;
  const hasSpace = room.seats.length < room.rules.max_seats;
  const computersNote = `${room.game}.computers_note`;
  const close = () => setDialog(null);

  function shuffle(): void {
    // Teams that the players can't fill would only block the start.
    const count = Math.max(2, Math.min(teams, Math.floor(room.seats.length / room.rules.min_team_size)));
    setWantedTeams(count);
    void session.command("shuffle", hostsTeams ? { teams: count } : {});
  }

  return (
    <section class="card stack lobby-players" aria-labelledby="players">
      <div class="card-head">
        <h2 id="players">{t("lobby.players", { count: room.seats.length })}</h2>
        {arranges && (
          <Button icon="shuffle" disabled={room.seats.length < 2} onClick={shuffle}>
            {t("lobby.shuffle")}
          </Button>
        )}
      </div>
      <Roster session={session} teams={teams} />
      <Bench session={session} />
      {arranges && room.seats.length > 1 && (
        <p class="hint">{t(hostsTeams ? "lobby.drag_teams" : "lobby.drag_order")}</p>
      )}
      {hasComputers(room) && hasText(computersNote) && <p class="hint">{t(computersNote)}</p>}
      <div class="actions">
        <AboutMeButton session={session} />
        {hasLobbySeat(room) && room.mine.length > 0 && maySit(room) && (
          <Button icon="plus" onClick={() => setDialog("player")}>
            {t("lobby.add_player")}
          </Button>
        )}
        {hasSpace && ownsRoom(room) && (
          <Button onClick={() => run(() => addComputers(session, 1))}>
            <Picture name="robot" />
            {t("lobby.add_computer")}
          </Button>
        )}
        {hostsTeams && teams < room.rules.max_teams && (
          <Button icon="flag" onClick={() => setWantedTeams(teams + 1)}>
            {t("lobby.add_team")}
          </Button>
        )}
        {hostsTeams && (
          <Button icon="people" onClick={() => setDialog("class")}>
            {t("lobby.class_title")}
          </Button>
        )}
        {/* Nobody stands in for a teacher, so the code is the only way back from a dead laptop. */}
        {!POCKET && ownsRoom(room) && hasClass(room) && <RescueButton session={session} shows />}
      </div>
      {dialog === "player" && <AddPlayerDialog session={session} onClose={close} />}
      {dialog === "class" && <ClassDialog session={session} onClose={close} />}
    </section>
  );
}
