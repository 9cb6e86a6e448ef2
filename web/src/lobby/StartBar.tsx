import { useState } from "preact/hooks";
import type { RoomView } from "../connection/protocol";
import type { Session } from "../connection/session";
import type { SessionProps } from "../games/game";
import { GAMES } from "../games/registry";
import { refusalText, t } from "../i18n";
import { hostName } from "../room/host";
import { Button, useBusy } from "../ui";
import { PickDialog } from "./PickDialog";

/** What is missing for the start, or else who is to press it. */
export function startText(session: Session): string {
  const room = session.room.value;
  const reason = room.start_blocker;
  const couldSit = !session.tv && room.mine.length === 0 && room.seats.length < GAMES[room.game].seats.max;
  if (couldSit && !room.host) return t("lobby.sit_to_play");
  if (couldSit && !reason) return t("lobby.host_unseated");
  if (reason === "need_players") {
    return t("lobby.need_more", { count: GAMES[room.game].seats.min - room.seats.length });
  }
  if (reason) return refusalText({ reason, message: t("refusal.not_now") });
  return room.host ? t("lobby.ready") : t("lobby.wait_for_host", { name: hostName(room) });
}

/** Two or three people can't make two teams, so they are offered the house rule that fits. */
function couldPlayTogether(room: RoomView): boolean {
  return GAMES[room.game].hasTeams(room) && room.seats.length >= 2 && room.seats.length <= 3;
}

export function StartBar({ session }: SessionProps) {
  const room = session.room.value;
  const [, run] = useBusy();
  const [picking, setPicking] = useState(false);
  const tooMany = room.start_blocker === "too_many_players";
  const configure = (together: boolean) => session.command("configure", { settings: { together } });

  function action() {
    if (tooMany) {
      return (
        <Button variant="primary" icon="people" onClick={() => setPicking(true)}>
          {t("lobby.pick_players")}
        </Button>
      );
    }
    if (couldPlayTogether(room))
      return <Button onClick={() => configure(true)}>{t("lobby.play_together")}</Button>;
    if (room.start_blocker === "together_size" && room.seats.length > 3) {
      return <Button onClick={() => configure(false)}>{t("lobby.play_in_teams")}</Button>;
    }
    return (
      <Button
        variant="primary"
        size="large"
        icon="play"
        disabled={room.start_blocker !== null}
        onClick={() => run(() => session.command("start"))}
      >
        {t("lobby.start")}
      </Button>
    );
  }

  return (
    <div class="start-bar">
      <p role="status">{startText(session)}</p>
      {room.host && action()}
      {room.host && tooMany && picking && <PickDialog session={session} onClose={() => setPicking(false)} />}
    </div>
  );
}
