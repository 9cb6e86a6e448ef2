import type { Session } from "../connection";
import { t } from "../i18n";
import type { RoomView } from "../protocol";

/** What follows if the host removes this device, in sentences. */
export function removalText(room: RoomView, device: number, name: string): string {
  const staying = room.seats.filter((seat) => seat.device !== device || seat.pupil).length;
  const endsGame = room.phase === "playing" && staying < room.rules.min_seats_in_play;
  return [
    endsGame && t("lobby.ends_game"),
    t("door.removal", { name }),
    !room.options.locked && t("door.removal.locks"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** It locks the room too, or the guest would just come back in another browser. */
export function removeGuest(
  session: Session,
  target: { seat: number } | { device: number },
): Promise<unknown> {
  return Promise.all([session.command("options", { locked: true }), session.command("kick", target)]);
}
