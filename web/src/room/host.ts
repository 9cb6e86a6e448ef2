import type { RoomView } from "../connection/protocol";
import type { Session } from "../connection/session";
import { GAMES } from "../games/registry";
import { t } from "../i18n";

/** A teacher's laptop holds no seat, or all of them, so no one name stands for it. */
export function hostName(room: RoomView): string {
  const [seat, ...more] = room.seats.filter(({ device }) => device === room.host_device);
  return seat && more.length === 0 ? seat.name : t("room.the_host");
}

/** The seat whose round or turn is on. */
export function activeSeat(session: Session): number | null {
  const view = session.view.value;
  return view?.game ? GAMES[view.room.game].activeSeat(view.game) : null;
}

/** The host's own pause refuses every move, so it ends first. */
export async function passTurn(session: Session): Promise<void> {
  const { paused, pause_reason } = session.room.value;
  await Promise.all([
    paused && pause_reason !== "away" && session.command("resume"),
    session.move("pass", null),
  ]);
}
