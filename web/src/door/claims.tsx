/** Taking a seat back on another device, say after a dead battery. */
import { useEffect } from "preact/hooks";
import type { Session, SessionProps } from "../connection";
import { language, listOf, t } from "../i18n";
import { allSeats, type Claim, type RoomView, type Seat } from "../protocol";
import { Button, isAway, SeatBadge, seatName, toast } from "../ui";

export function ownClaim(session: Session): Claim | undefined {
  const room = session.room.value;
  return room.claims.find(({ device }) => device === room.device);
}

const MOST_NAMES_LISTED = 5;

/** A lost device's seats move together. The host's own device isn't lost while it answers. */
export function Companions({ room, seat }: { room: RoomView; seat: Seat }) {
  const names = allSeats(room)
    .filter((other) => other.seat !== seat.seat && other.device === seat.device)
    .map(({ name }) => name);
  if (names.length === 0 || seat.device === room.device) return null;
  const key = names.length > MOST_NAMES_LISTED ? "door.along_many" : "door.along";
  return <p>{t(key, { count: names.length, names: listOf(names) })}</p>;
}

interface SeatPickerProps {
  room: RoomView;
  seats: Seat[];
  onPick(seat: Seat): void;
}

/** By name, so that a pupil finds theirs among 30, and nothing moves when a player comes or goes. */
export function SeatPicker({ room, seats, onPick }: SeatPickerProps) {
  const sorted = [...seats].sort((a, b) => a.name.localeCompare(b.name, language.value));
  return (
    <div class="seat-buttons">
      {sorted.map((seat) => (
        <Button key={seat.seat} onClick={() => onPick(seat)}>
          <SeatBadge room={room} seat={seat.seat} />
        </Button>
      ))}
    </div>
  );
}

const withdrawing = new WeakSet<Session>();

async function withdraw(session: Session): Promise<void> {
  withdrawing.add(session);
  await session.command("claim", { seat: null });
  withdrawing.delete(session);
}

/** Tells the asker the outcome, which the view shows only by dropping the claim. */
export function useClaimOutcome(session: Session): void {
  useEffect(() => {
    let asked = ownClaim(session);
    return session.on("view", () => {
      const room = session.room.value;
      const current = ownClaim(session);
      if (asked && !current && !withdrawing.has(session)) {
        const key = room.mine.includes(asked.seat) ? "door.claim_granted" : "door.claim_refused";
        toast(t(key, { name: seatName(room, asked.seat) }));
      }
      asked = current;
    });
  }, [session]);
}

/** The seats that a device without one is offered by itself: a class's names, and those of absent players. */
export function offeredSeats(room: RoomView): Seat[] {
  return room.seats.filter((seat) => (seat.pupil || isAway(seat)) && !room.mine.includes(seat.seat));
}

export function ClaimSeat({ session, seats }: SessionProps & { seats: Seat[] }) {
  const room = session.room.value;
  const claim = ownClaim(session);
  if (claim) {
    return (
      <div class="stack">
        <p role="status">{t("door.claim_waiting", { name: seatName(room, claim.seat) })}</p>
        <Button onClick={() => withdraw(session)}>{t("ui.cancel")}</Button>
      </div>
    );
  }
  if (seats.length === 0) return null;
  return (
    <div class="stack">
      <p>{t(seats.some(({ pupil }) => pupil) ? "door.pick_name" : "door.claim_offer")}</p>
      <SeatPicker room={room} seats={seats} onPick={({ seat }) => session.command("claim", { seat })} />
    </div>
  );
}
