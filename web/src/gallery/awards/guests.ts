import { allSeats, type EveningPlayer, type RoomView, type Seat } from "../../protocol";

export type Guest = Seat & EveningPlayer;

/** Those who have played this evening and are still in the room, the most stars first. */
export function guestsOf(room: RoomView): Guest[] {
  const seats = allSeats(room);
  return (room.evening?.players ?? [])
    .flatMap((player) =>
      seats.filter(({ seat }) => seat === player.seat).map((seat) => ({ ...seat, ...player })),
    )
    .sort((one, other) => other.stars - one.stars);
}
