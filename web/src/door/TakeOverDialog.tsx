import { useEffect, useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import { t } from "../i18n";
import { ownsRoom, type Seat } from "../protocol";
import { Button, Dialog } from "../ui";
import { ClaimSeat, Companions, SeatPicker } from "./claims";
import { RescueButton } from "./RescueButton";

interface TakeOverProps extends SessionProps {
  onClose(): void;
}

/** The host has nobody to ask, and so is asked once more. */
function HostTakesOver({ session, seats, onClose }: TakeOverProps & { seats: Seat[] }) {
  const room = session.room.value;
  const [seat, setSeat] = useState<Seat | null>(null);
  if (!seat) return <SeatPicker room={room} seats={seats} onPick={setSeat} />;
  const take = () => session.command("admit", { device: room.device, seat: seat.seat }).then(onClose);
  return (
    <>
      <Companions room={room} seat={seat} />
      {seat.connected && <p class="problem">{t("door.still_here", { name: seat.name })}</p>}
      <Button variant="primary" icon="check" onClick={take}>
        {t("door.play_here", { name: seat.name })}
      </Button>
    </>
  );
}

/** For a player whose device is lost, and who goes on at this one, alone or beside others. */
export function TakeOverDialog({ session, onClose }: TakeOverProps) {
  const room = session.room.value;
  const [seatsBefore] = useState(room.mine.length);
  const seats = room.seats.filter(({ seat, computer }) => !computer && !room.mine.includes(seat));
  useEffect(() => {
    if (room.mine.length > seatsBefore) onClose();
  }, [room.mine.length]);
  return (
    <Dialog stack title={t("door.take_over")} onClose={onClose}>
      {room.stand_in && <p>{t("refusal.own_claim")}</p>}
      {ownsRoom(room) && <HostTakesOver session={session} seats={seats} onClose={onClose} />}
      {!room.host && <ClaimSeat session={session} seats={seats} />}
      {!ownsRoom(room) && <RescueButton session={session} />}
    </Dialog>
  );
}
