import { useEffect } from "preact/hooks";
import type { Session } from "../connection";
import { GAMES } from "../games/registry";
import { listOf, t } from "../i18n";
import { ownsRoom, type RoomView, type View } from "../protocol";
import { announce, findSeat, teamName, toast } from "../ui";

const MOST_NAMES_TOLD = 3;

type News = string | false;

function namesOnlyIn(room: RoomView, other: RoomView): string[] {
  return room.seats.filter(({ seat }) => !findSeat(other, seat)).map(({ name }) => name);
}

function comingsAndGoings(before: RoomView, now: RoomView): News[] {
  const changes = [
    ["room.joined", namesOnlyIn(now, before)],
    ["room.left", namesOnlyIn(before, now)],
  ] as const;
  return changes.map(
    ([key, names]) =>
      names.length > 0 &&
      names.length <= MOST_NAMES_TOLD &&
      t(key, { count: names.length, names: listOf(names) }),
  );
}

/** By the host's hand, or by rule A21. */
function teamChanges(before: RoomView, now: RoomView): News[] {
  return now.seats.map(({ seat, name, team }) => {
    const former = findSeat(before, seat)?.team ?? team;
    return team !== null && team !== former && t("room.moved_team", { name, team: teamName(team) });
  });
}

/** A wipe is a new prompt in the same phase of the same turn. */
function wasWiped(before: View, now: View): boolean {
  const [old, fresh] = [before.game, now.game];
  if (!old || !fresh || !GAMES[now.room.game].showsInk?.(now)) return false;
  return old.prompt !== fresh.prompt && old.phase === fresh.phase && old.active_seat === fresh.active_seat;
}

function ownRole(before: RoomView, now: RoomView): News[] {
  return [
    ownsRoom(now) && !ownsRoom(before) && t("room.now_host"),
    ownsRoom(before) && !ownsRoom(now) && t("room.no_longer_host"),
    now.stand_in && !before.stand_in && t("room.now_stand_in"),
    before.stand_in && !now.host && t("room.no_longer_stand_in"),
    before.mine.some((seat) => !now.mine.includes(seat) && findSeat(now, seat)) && t("room.seat_moved"),
  ];
}

/** One toast replaces another, so all news of one view is told together. */
function tell(how: (text: string) => void, news: News[]): void {
  const text = news.filter(Boolean).join(" ");
  if (text) how(text);
}

function tellChanges(viewBefore: View, view: View): void {
  const [before, now] = [viewBefore.room, view.room];
  const inPlay = now.phase === "playing" && before.phase === "playing";
  const seats = comingsAndGoings(before, now);
  const ofGame = inPlay
    ? [...seats, ...teamChanges(before, now), wasWiped(viewBefore, view) && t("room.wiped")]
    : [];
  const filled = now.gallery_full && !before.gallery_full && t("gallery.full");
  tell(toast, [...ofGame, filled, ...ownRole(before, now)]);
  // The lobby shows who comes and goes, so there only a screen reader needs telling.
  tell(announce, inPlay ? [before.paused && !now.paused && t("room.resumed")] : seats);
}

/** Tells of changes to the room that no game's screen shows. */
export function useRoomNews(session: Session): void {
  useEffect(() => {
    let before = session.view.value;
    return session.on("view", (view) => {
      if (before) tellChanges(before, view);
      before = view;
    });
  }, [session]);
}
