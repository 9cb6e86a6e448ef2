import "./start-note.css";
import { useState } from "preact/hooks";
import type { Session, SessionProps } from "../connection";
import { GAMES } from "../games/registry";
import { hasText, refusalText, t } from "../i18n";
import { type GameName, hasClass, ownsRoom, type RoomView, sitsOut } from "../protocol";
import { Button, lazy, loaded, useBusy } from "../ui";
import { hostName } from "./host";
import { hasLobbySeat } from "./players";

const PickDialog = lazy(async () => (await import("./PickDialog")).PickDialog);

/** The game that has room for a group that is too large for this one. It is not for a single device. */
function largerGame({ start_blocker, rules: { larger_game }, seats }: RoomView): GameName | undefined {
  const fits = start_blocker === "too_many_players" && larger_game && seats.length <= larger_game.max_seats;
  const isOneDevice = seats.every(({ device }) => device === seats[0]?.device);
  return fits && !isOneDevice ? larger_game.game : undefined;
}

/** What is missing for the start, or else who is to press it. */
export function startText(session: Session): string {
  const room = session.room.value;
  const reason = room.start_blocker;
  const couldSit = !session.tv && room.mine.length === 0 && hasLobbySeat(room);
  if (sitsOut(room) && room.mine.length === 0 && !room.host) return t("lobby.you_sit_out");
  if (couldSit && !room.host) return t(hasClass(room) ? "door.pick_name" : "lobby.sit_to_play");
  if (couldSit && !reason) return t("lobby.host_unseated");
  if (reason === "need_players") {
    return t("lobby.need_more", { count: room.rules.min_seats - room.seats.length });
  }
  const larger = largerGame(room);
  if (larger) return t("lobby.outgrown", { count: room.seats.length, game: t(`${larger}.name`) });
  if (reason === "too_many_players") return t("lobby.too_many", { count: room.rules.max_seats });
  if (reason) return refusalText({ reason, message: t("refusal.not_now") });
  if (!room.host) return t("lobby.wait_for_host", { name: hostName(room) });
  return t(room.stand_in ? "lobby.ready_stand_in" : "lobby.ready");
}

export function StartBar({ session }: SessionProps) {
  const room = session.room.value;
  const [, run] = useBusy();
  const [picking, setPicking] = useState(false);
  const tooMany = ownsRoom(room) && room.start_blocker === "too_many_players";
  const Offer = ownsRoom(room) && loaded(GAMES[room.game].load)?.Offer;
  const remedy = `lobby.remedy.${room.start_blocker}`;

  function action() {
    const larger = largerGame(room);
    if (tooMany && larger) {
      return (
        <>
          <Button
            class="start-pick"
            icon="people"
            label={t("lobby.pick_players")}
            onClick={() => setPicking(true)}
          />
          <Button
            variant="primary"
            icon="swap"
            onClick={() => session.command("switch_game", { game: larger })}
          >
            {t("room.switch_to", { game: t(`${larger}.name`) })}
          </Button>
        </>
      );
    }
    if (tooMany) {
      return (
        <Button variant="primary" icon="people" onClick={() => setPicking(true)}>
          {t("lobby.pick_players")}
        </Button>
      );
    }
    if (ownsRoom(room) && Object.keys(room.start_remedy).length > 0 && hasText(remedy)) {
      return (
        <Button onClick={() => session.command("configure", { settings: room.start_remedy })}>
          {t(remedy)}
        </Button>
      );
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
      {Offer && <Offer session={session} />}
      <p role="status">
        {startText(session)}
        {room.gallery_full && <small class="start-note">{t("gallery.full")}</small>}
      </p>
      {room.host && action()}
      {tooMany && picking && <PickDialog session={session} onClose={() => setPicking(false)} />}
    </div>
  );
}
