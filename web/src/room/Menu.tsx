import { useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import { GAMES } from "../games/registry";
import { t } from "../i18n";
import { activeName, passTurn } from "../lobby/host";
import { OptionToggle } from "../lobby/OptionToggle";
import { HomeLink } from "../navigation";
import { ownsRoom } from "../protocol";
import { Button, ConfirmButton, Dialog, LanguageSwitch, muted, setMuted } from "../ui";
import { RescueCodeDialog } from "./dialogs";
import { SwitchGame } from "./SwitchGame";

export type Panel = "menu" | "help" | "players" | "invite" | "join" | "visitors" | "rescue";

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
  const [rescueCode, showRescueCode] = useState<"asked" | "unasked" | null>(null);
  const run = (type: "end" | "close") => session.command(type).then(() => show(null));
  return (
    <section class="stack menu-host" aria-labelledby="host-powers">
      <h3 id="host-powers">{t("room.host_powers")}</h3>
      <div class="menu-buttons">
        <WipeButton session={session} onWiped={() => show(null)} />
        <PassButton session={session} show={show} />
        {!POCKET && (
          <>
            <Button icon="eye" onClick={() => show("visitors")}>
              {t("room.visitors", { count: room.watchers?.length ?? 0 })}
            </Button>
            <Button icon="crown" onClick={() => showRescueCode("asked")}>
              {t("room.rescue_code")}
            </Button>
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
        <ConfirmButton
          icon="trash"
          action={t("room.close")}
          consequence={t("room.close_text")}
          onConfirm={() => run("close")}
        />
      </div>
      {!POCKET && (
        <OptionToggle session={session} option="locked" onSwitchedOn={() => showRescueCode("unasked")} />
      )}
      <OptionToggle session={session} option="family_filter" />
      <OptionToggle session={session} option="tv_text" />
      {!POCKET && <OptionToggle session={session} option="remote" />}
      {rescueCode && (
        <RescueCodeDialog
          unasked={rescueCode === "unasked"}
          session={session}
          onClose={() => showRescueCode(null)}
        />
      )}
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
  const mayJoin = !session.tv && room.phase === "playing" && room.rules.joins_in_play;
  return (
    <Dialog stack title={t("room.menu")} onClose={() => show(null)}>
      <div class="menu-buttons">
        <Button icon="people" onClick={() => show("players")}>
          {t("room.players")}
        </Button>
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
        {!POCKET && !ownsRoom(room) && !session.tv && (
          <Button icon="crown" onClick={() => show("rescue")}>
            {t("room.rescue_code")}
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
