/** All that waits for the host's word, in one list: knocks at the door, claims on a seat, and the call. */
import { listOf, t } from "../i18n";
import { allSeats, ownsRoom, type RoomView, type Seat } from "../protocol";
import { findSeat, guestName } from "../ui";

export interface Request {
  /** It changes with what is asked, so an answer never meets another question. */
  id: string;
  kind: "knock" | "claim" | "call";
  device: number;
  /** Who is asking. */
  name: string;
  /** The seat that it claims, or whose name it has knocked with. */
  seat?: Seat;
}

const MOST_NAMES_OF_DEVICE = 3;

function playersOf(room: RoomView, device: number | null): string[] {
  return allSeats(room)
    .filter((seat) => seat.device === device)
    .map(({ name }) => name);
}

/** The names of its players, or else the name that it came in with. */
export function deviceName(room: RoomView, device: number): string {
  const names = playersOf(room, device);
  const more = names.length - MOST_NAMES_OF_DEVICE;
  if (more > 0) return listOf([...names.slice(0, MOST_NAMES_OF_DEVICE), t("call.others", { count: more })]);
  if (names.length > 0) return listOf(names);
  const watcher = room.watchers?.find((other) => other.device === device);
  if (watcher?.beside === room.device) return t("door.own_tv");
  const [owner] = watcher && watcher.beside !== null ? playersOf(room, watcher.beside) : [];
  return owner ? t("door.tv_of", { name: owner }) : (watcher?.name ?? guestName(device));
}

function seatNamed(room: RoomView, name: string): Seat | undefined {
  const isSame = (seat: Seat) => seat.name.localeCompare(name, room.language, { sensitivity: "base" }) === 0;
  return allSeats(room).find((seat) => !seat.computer && isSame(seat));
}

export function requestsTo(room: RoomView): Request[] {
  const request = (kind: Request["kind"], device: number, name: string, seat?: Seat): Request => ({
    id: `${kind} ${device} ${kind === "knock" ? name : seat?.seat}`,
    kind,
    device,
    name,
    seat,
  });
  const claims = room.host ? room.claims : [];
  const callers = (ownsRoom(room) && room.call?.waiting) || [];
  return [
    ...room.knocks.flatMap(({ device, name }) =>
      name ? request("knock", device, name, seatNamed(room, name)) : [],
    ),
    ...claims.map(({ device, seat }) =>
      request("claim", device, deviceName(room, device), findSeat(room, seat)),
    ),
    ...callers.map((device) => request("call", device, deviceName(room, device))),
  ].filter(({ device }) => device !== room.device);
}

export function requestText({ kind, name, seat }: Request): string {
  if (kind === "claim" && seat?.pupil) return t("door.asks.pupil", { name: seat.name });
  return t(`door.asks.${kind}`, { name, seat: seat?.name ?? "" });
}

/** It takes no player's seat away, so it can be granted along with others. A name asked for twice needs a look. */
export function isRoutine(room: RoomView, { seat }: Request, all: Request[]): boolean {
  if (!seat) return true;
  const rivals = all.filter((other) => other.seat?.seat === seat.seat);
  return Boolean(seat.pupil) && seat.device === room.device && rivals.length === 1;
}
