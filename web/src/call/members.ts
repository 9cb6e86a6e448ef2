import { listOf, t } from "../i18n";
import type { Member, RoomView, Seat } from "../protocol";
import { guestName } from "../ui";

export function seatsOf(room: RoomView, { device }: Member): Seat[] {
  return room.seats.filter((seat) => seat.device === device);
}

export function nameOf(room: RoomView, member: Member): string {
  const names = listOf(seatsOf(room, member).map(({ name }) => name));
  return names || (member.device === room.host_device ? t("room.the_host") : guestName(member.device));
}

export function isHeard(member: Member): boolean {
  return member.microphone && member.sends && !member.silenced;
}
