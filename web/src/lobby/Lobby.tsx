import "./lobby.css";
import { useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import { ClaimSeat, offeredSeats } from "../door/claims";
import { Gallery } from "../gallery";
import { GameLid } from "../games/GameLid";
import { PracticeButton } from "../games/PracticeButton";
import { GAMES } from "../games/registry";
import { HelpDialog, type HelpPage } from "../help";
import { t } from "../i18n";
import { ownsRoom, sitsOut } from "../protocol";
import { Button, classes, loaded } from "../ui";
import { InviteCard } from "./Invite";
import { JoinForm } from "./JoinForm";
import { PlayersCard } from "./PlayersCard";
import { hasLobbySeat, maySit } from "./players";
import { SettingsCard } from "./SettingsCard";
import { StartBar } from "./StartBar";
import { TvLobby } from "./TvLobby";

function JoinCard({ session }: SessionProps) {
  const room = session.room.value;
  const full = !hasLobbySeat(room) && maySit(room);
  return (
    <section class="card stack" aria-labelledby="join">
      <h2 id="join">{t(full ? "lobby.watching" : "lobby.who")}</h2>
      {full ? <p>{t("refusal.no_free_seat")}</p> : maySit(room) && <JoinForm session={session} />}
      {!ownsRoom(room) && <ClaimSeat session={session} seats={offeredSeats(room)} />}
    </section>
  );
}

function LearnCard({ session }: SessionProps) {
  const { game, mine } = session.room.value;
  // A newcomer's first screen does without it.
  const Practice = mine.length > 0 && loaded(GAMES[game].loadHelp)?.Practice;
  const [open, setOpen] = useState<HelpPage | null>(null);
  return (
    <section class="card stack lobby-learn" aria-labelledby={`title-${game}`}>
      <GameLid game={game} />
      <div class="actions">
        <Button icon="eye" onClick={() => setOpen("guide")}>
          {t("room.guide")}
        </Button>
        <Button icon="book" onClick={() => setOpen("rules")}>
          {t("room.rules")}
        </Button>
        {Practice && <PracticeButton Practice={Practice} />}
        <Gallery session={session} />
      </div>
      {open && <HelpDialog game={game} first={open} onClose={() => setOpen(null)} />}
    </section>
  );
}

export function Lobby({ session }: SessionProps) {
  const room = session.room.value;
  if (session.tv) {
    const Screen = (room.presented && loaded(GAMES[room.game].load)?.Presentation) || TvLobby;
    return <Screen session={session} />;
  }
  const LobbyCard = loaded(GAMES[room.game].load)?.LobbyCard;
  const owner = ownsRoom(room);
  const gameCard = LobbyCard && <LobbyCard session={session} />;
  return (
    <div class={classes("lobby", owner && "lobby-of-host")}>
      <div class="lobby-scroll">
        <div class="lobby-cards">
          <div class="lobby-first">
            {room.mine.length === 0 && !sitsOut(room) && <JoinCard session={session} />}
            {owner ? <InviteCard session={session} /> : <PlayersCard session={session} />}
            {!owner && gameCard}
          </div>
          {owner && <PlayersCard session={session} />}
          {owner && gameCard}
          {owner && <SettingsCard session={session} />}
          <LearnCard session={session} />
          {!owner && <InviteCard session={session} />}
        </div>
      </div>
      <StartBar session={session} />
    </div>
  );
}
