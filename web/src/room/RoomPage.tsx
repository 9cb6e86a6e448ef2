import "./room.css";
import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "../browser/wake-lock";
import { CallPart, useCall } from "../call/seam";
import { CheerLane, hasCheers } from "../cheers";
import type { SessionProps } from "../connection";
import { isEnding, Session } from "../connection";
import { useClaimOutcome } from "../door/claims";
import { boxOf, GAMES } from "../games/registry";
import { hasTexts, showLanguage, t } from "../i18n";
import { Lobby } from "../lobby/Lobby";
import { useSeatAfterKnock } from "../lobby/players";
import { useSeatLanguage } from "../lobby/seat-language";
import type { Setup } from "../navigation";
import { StorageNotice } from "../pocket/StorageNotice";
import { soloSeat } from "../protocol";
import { playInRoom } from "../start/play-pictures";
import { noteRoom } from "../start/recent-rooms";
import { ThingsOffer } from "../things";
import { lazy, loaded } from "../ui";
import { useRoomNews } from "./news";
import { Pause } from "./Pause";
import { TopBar } from "./TopBar";
import { Arriving, ConnectionBanner, Ended } from "./Trouble";

function Playing({ session }: SessionProps) {
  const { game, paused, match } = session.room.value;
  const Play = loaded(GAMES[game].loadPlay);
  return (
    <>
      <div class="room-play" inert={paused}>
        {Play && <Play key={match} session={session} />}
      </div>
      {paused && <Pause session={session} />}
    </>
  );
}

const DoorPage = lazy(async () => (await import("./DoorPage")).DoorPage);

const loadEnding = async () => (await import("./Ending")).Ending;

const Ending = lazy(loadEnding);
const Harvest = lazy(async () => (await import("../album/Harvest")).Harvest);

function Over({ session }: SessionProps) {
  const room = session.room.value;
  const pictures = session.view.value?.game?.chosen;
  if (!pictures || !soloSeat(room) || !room.host) return <Ending session={session} />;
  return <Harvest game={boxOf(room.game)} pictures={pictures} play={playInRoom(session)} />;
}

const SCREENS = { lobby: Lobby, playing: Playing, over: Over };

function Room({ session }: SessionProps) {
  const { code, game, language, phase, host, mine } = session.room.value;
  const Screen = SCREENS[phase];
  const title = `${t(`${game}.name`)} · ${code}`;
  // The play screen is the largest part of a game, so it is fetched once the game could start.
  if (!session.room.value.start_blocker) loaded(GAMES[game].loadPlay);
  if (phase === "playing") loaded(loadEnding);
  useWakeLock();
  useCall(session);
  useRoomNews(session);
  useClaimOutcome(session);
  useSeatAfterKnock(session);
  useSeatLanguage(session);
  useEffect(() => {
    // A TV is everyone's, so it speaks the room's language. If that fails to come, its own will do.
    if (session.tv) showLanguage(language).catch(() => {});
  }, [language]);
  useEffect(() => {
    if (!session.tv) noteRoom({ code, game });
    document.title = title;
    return () => {
      document.title = "Sandglass";
    };
  }, [title]);

  return (
    <div class="room" data-phase={phase} data-status={session.status.value}>
      <TopBar session={session} />
      <CallPart name="CallStrip" />
      <main class="room-main" data-cheer-lane={session.tv && hasCheers(session.room.value)}>
        <Screen key={boxOf(game)} session={session} />
      </main>
      <CheerLane session={session} />
      {POCKET && !session.tv && <StorageNotice inPlay={code} />}
      {phase !== "playing" && (host || mine.length > 1) && <ThingsOffer inRoom />}
      <ConnectionBanner status={session.status.value} />
    </div>
  );
}

export function RoomPage({ code, tv, setup }: { code: string; tv: boolean; setup?: Setup }) {
  const [session] = useState(() => new Session(code, tv));
  const [prepared, setPrepared] = useState(!setup);
  useEffect(() => {
    void setup?.(session).then(() => setPrepared(true));
    return () => session.dispose();
  }, []);

  const status = session.status.value;
  if (!hasTexts.value) return null;
  if (isEnding(status)) return <Ended session={session} ending={status} />;
  if (session.door.value) return <DoorPage session={session} door={session.door.value} />;
  if (!session.view.value || !prepared) return <Arriving session={session} />;
  return <Room session={session} />;
}
