import { useEffect, useState } from "preact/hooks";
import { CallPart } from "../call/seam";
import { CheerButton } from "../cheers";
import type { SessionProps } from "../connection";
import { Knock } from "../door/Knock";
import { TakeOverDialog } from "../door/take-over";
import { FirstHelp, HelpDialog } from "../help";
import { t } from "../i18n";
import { Invite } from "../lobby/Invite";
import { Roster } from "../lobby/Roster";
import { ownsRoom, sitsOut, soloSeat } from "../protocol";
import { Button, Dialog, FitText, Hourglass, Icon, lazy, MuteButton } from "../ui";
import { LateArrival } from "./LateArrival";
import { Menu, type Panel } from "./Menu";

const DevicesDialog = lazy(async () => (await import("./DevicesDialog")).DevicesDialog);

/** Everything that opens from the bar. */
function Panels({
  session,
  panel,
  show,
}: SessionProps & { panel: Panel | null; show(panel: Panel | null): void }) {
  const room = session.room.value;
  const close = () => show(null);
  return (
    <>
      {panel === "menu" && <Menu session={session} show={show} />}
      {panel === "help" && <HelpDialog game={room.game} onClose={close} />}
      {panel === "devices" && ownsRoom(room) && <DevicesDialog session={session} onClose={close} />}
      {panel === "take_over" && <TakeOverDialog session={session} onClose={close} />}
      {panel === "players" && (
        <Dialog stack title={t("room.players")} onClose={close}>
          <Roster session={session} />
          {ownsRoom(room) && <p class="hint">{t("room.players_hint")}</p>}
        </Dialog>
      )}
      {panel === "invite" && (
        <Dialog title={t("lobby.invite")} onClose={close}>
          <Invite session={session} />
        </Dialog>
      )}
      <LateArrival session={session} open={panel === "join" && room.phase === "playing"} onClose={close} />
    </>
  );
}

export function TopBar({ session }: SessionProps) {
  const room = session.room.value;
  const isSeatless = room.mine.length === 0 && !sitsOut(room);
  const watching = room.phase === "playing" && isSeatless && !session.tv && !room.host;
  const [panel, show] = useState<Panel | null>(watching ? "join" : null);
  useEffect(() => {
    if (!watching) show((open) => (open === "join" ? null : open));
  }, [watching]);

  return (
    <header class="top-bar">
      <div class="top-bar-title">
        <Hourglass share={0.6} running={false} />
        <h1>{t(`${room.game}.name`)}</h1>
        {!POCKET && (room.phase === "lobby" || !soloSeat(room)) && (
          <span class="top-bar-code">
            {room.options.locked && <Icon name="lock" />}
            <FitText optional>{room.code}</FitText>
          </span>
        )}
        {room.mine.length > 0 && <FirstHelp session={session} />}
      </div>
      <Knock session={session} />
      {watching && (
        <Button variant="primary" class="top-bar-call" onClick={() => show("join")}>
          {t("room.join_in")}
        </Button>
      )}
      {room.host && room.phase === "playing" && (
        <Button
          variant="ghost"
          icon="pause"
          label={t("room.pause")}
          disabled={room.pause_reason === "host"}
          onClick={() => session.command("pause")}
        />
      )}
      <CheerButton session={session} />
      <MuteButton class="top-bar-mute" />
      <Button variant="ghost" icon="help" label={t("room.help")} onClick={() => show("help")} />
      <CallPart name="CallButton" />
      <Button variant="ghost" icon="menu" label={t("room.menu")} onClick={() => show("menu")} />
      <Panels session={session} panel={panel} show={show} />
    </header>
  );
}
