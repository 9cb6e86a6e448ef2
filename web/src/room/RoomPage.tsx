import "./room.css";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CallPart, useCall } from "../call/seam";
import type { GameName } from "../connection/protocol";
import { isEnding, RoomSession } from "../connection/room-session";
import type { SessionProps } from "../games/game";
import { GAMES } from "../games/registry";
import { hasTexts, t } from "../i18n";
import { Lobby } from "../lobby/Lobby";
import type { Setup } from "../navigation";
import { noteRoom } from "../start/recent-rooms";
import { loaded } from "../ui";
import { useClaimOutcome } from "./claims";
import { Ending } from "./Ending";
import { useRoomNews } from "./news";
import { Pause } from "./Pause";
import { TopBar } from "./TopBar";
import { Arriving, ConnectionBanner, Ended } from "./Trouble";
import { useWakeLock } from "./wake-lock";

function playScreen(game: GameName): ComponentType<SessionProps> | null {
  const module = loaded(GAMES[game].load);
  return module && loaded(module.loadPlay);
}

function Table({ session }: SessionProps) {
  const { game, paused, match } = session.room.value;
  const Play = playScreen(game);
  return (
    <>
      <div class="room-play" inert={paused}>
        {Play && <Play key={match} session={session} />}
      </div>
      {paused && <Pause session={session} />}
    </>
  );
}

const SCREENS = { lobby: Lobby, playing: Table, over: Ending };

function Room({ session }: SessionProps) {
  const { code, game, phase } = session.room.value;
  const Screen = SCREENS[phase];
  const title = `${t(`game.${game}`)} · ${code}`;
  // The table is the largest part of a game, so it is fetched once the game could start.
  if (!session.room.value.start_blocker) playScreen(game);
  useWakeLock();
  useCall(session);
  useRoomNews(session);
  useClaimOutcome(session);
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
      <main class="room-main">
        <Screen key={game} session={session} />
      </main>
      <ConnectionBanner status={session.status.value} />
    </div>
  );
}

export function RoomPage({ code, tv, setup }: { code: string; tv: boolean; setup?: Setup }) {
  const [session] = useState(() => new RoomSession(code, tv));
  const [prepared, setPrepared] = useState(!setup);
  useEffect(() => {
    void setup?.(session).then(() => setPrepared(true));
    return () => session.dispose();
  }, []);

  const status = session.status.value;
  if (!hasTexts.value) return null;
  if (isEnding(status)) return <Ended session={session} ending={status} />;
  if (!session.view.value || !prepared) return <Arriving session={session} />;
  return <Room session={session} />;
}
