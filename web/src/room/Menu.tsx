import type { SessionProps } from "../connection";
import { RescueButton } from "../door/RescueButton";
import { GAMES } from "../games/registry";
import { t } from "../i18n";
import { AboutMeButton } from "../lobby/AboutMeButton";
import { activeName, passTurn } from "../lobby/host";
import { OptionToggle } from "../lobby/OptionToggle";
import { maySit } from "../lobby/players";
import { HomeLink } from "../navigation";
import { ownsRoom } from "../protocol";
import { Button, ConfirmButton, Dialog, LanguageSwitch, muted, setMuted } from "../ui";
import { SwitchGame } from "./SwitchGame";

export type Panel = "menu" | "help" | "players" | "invite" | "join" | "devices" | "take_over";

interface MenuProps extends SessionProps {
  /** `null` closes the menu. */
  show(panel: Panel | null): void;
}

function PassButton({ session, show }: MenuProps) {
  if (!session.view.value?.game?.may.pass) return null;
  return (
    <ConfirmButton
      icon="skip"
      action={t("room.pass")}
      consequence={t("room.pass_text", { name: activeName(session) })}
      onConfirm={() => passTurn(session).then(() => show(null))}
    />
  );
}

function StandInPowers({ session, show }: MenuProps) {
  return (
    <section class="stack menu-host" aria-labelledby="host-powers">
      <h3 id="host-powers">{t("room.stand_in_powers")}</h3>
      <p>{t("room.stand_in_text")}</p>
      <PassButton session={session} show={show} />
    </section>
  );
}

function HostPowers({ session, show }: MenuProps) {
  const room = session.room.value;
  const { WipeButton } = GAMES[room.game];
  const run = (type: "end" | "close") => session.command(type).then(() => show(null));
  return (
    <section class="stack menu-host" aria-labelledby="host-powers">
      <h3 id="host-powers">{t("room.host_powers")}</h3>
      {room.borrowed_host && <p class="hint">{t("door.borrowed_host")}</p>}
      <div class="menu-buttons">
        <WipeButton session={session} onWiped={() => show(null)} />
        <PassButton session={session} show={show} />
        {!POCKET && (
          <>
            <Button icon="lock" onClick={() => show("devices")}>
              {t("door.devices")}
            </Button>
            <RescueButton key={room.borrowed_host} session={session} shows={!room.borrowed_host} />
          </>
        )}
        {room.phase === "playing" ? (
          <ConfirmButton
            icon="flag"
            action={t("room.end")}
            consequence={t("room.end_text")}
            onConfirm={() => run("end")}
          />
        ) : (
          <SwitchGame session={session} onSwitch={() => show(null)} />
        )}
        {!room.borrowed_host && (
          <ConfirmButton
            icon="trash"
            action={t("room.close")}
            consequence={t("room.close_text")}
            onConfirm={() => run("close")}
          />
        )}
      </div>
      <OptionToggle session={session} option="family_filter" />
      <OptionToggle session={session} option="tv_text" />
      {!POCKET && <OptionToggle session={session} option="cheers" />}
      {!POCKET && <OptionToggle session={session} option="remote" />}
    </section>
  );
}

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

export function Menu({ session, show }: MenuProps) {
  const room = session.room.value;
  const mayJoin = !session.tv && room.phase === "playing" && room.rules.joins_in_play && maySit(room);
  const hasOthers = room.seats.some(({ seat, computer }) => !computer && !room.mine.includes(seat));
  const mayTakeOver = !POCKET && !session.tv && (hasOthers || !ownsRoom(room));
  return (
    <Dialog stack title={t("room.menu")} onClose={() => show(null)}>
      <div class="menu-buttons">
        <Button icon="people" onClick={() => show("players")}>
          {t("room.players")}
        </Button>
        <AboutMeButton session={session} />
        {!(POCKET && session.tv) && (
          <Button icon={POCKET ? "tv" : "send"} onClick={() => show("invite")}>
            {t("room.invite")}
          </Button>
        )}
        {mayJoin && (
          <Button icon="plus" onClick={() => show("join")}>
            {t("lobby.add_player")}
          </Button>
        )}
        {document.fullscreenEnabled && (
          <Button icon="tv" onClick={() => toggleFullScreen().finally(() => show(null))}>
            {t("room.full_screen")}
          </Button>
        )}
        <Button icon={muted.value ? "muted" : "sound"} onClick={() => setMuted(!muted.value)}>
          {t(muted.value ? "room.unmute" : "room.mute")}
        </Button>
        {mayTakeOver && (
          <Button icon="undo" onClick={() => show("take_over")}>
            {t("door.take_over")}
          </Button>
        )}
        <LanguageSwitch />
        <HomeLink />
      </div>

      {ownsRoom(room) && <HostPowers session={session} show={show} />}
      {room.stand_in && <StandInPowers session={session} show={show} />}
    </Dialog>
  );
}
