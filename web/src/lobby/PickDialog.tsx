import { useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import { t } from "../i18n";
import { Button, Dialog, Form, Icon, SeatBadge, toggled } from "../ui";

/** For a group that is too large for the game. Whoever is not picked watches, and is back for the next game. */
export function PickDialog({ session, onClose }: SessionProps & { onClose(): void }) {
  const room = session.room.value;
  const { min_seats: min, max_seats: max } = room.rules;
  const [wish, setWish] = useState<number[]>([]);
  const seats = room.seats.map(({ seat }) => seat);
  const picked = seats.filter((seat) => wish.includes(seat));

  async function unseatTheOthers(): Promise<void> {
    const others = seats.filter((seat) => !picked.includes(seat));
    onClose();
    await Promise.all(others.map((seat) => session.command("kick", { seat, stay: true })));
  }

  return (
    <Dialog wide title={t("lobby.pick_title")} onClose={onClose}>
      <Form onSubmit={unseatTheOthers}>
        <p class="hint">{t("lobby.pick_text", { count: max })}</p>
        <div class="seat-buttons seat-picks">
          {seats.map((seat) => (
            <Button
              key={seat}
              variant={picked.includes(seat) ? "good" : "plain"}
              aria-pressed={picked.includes(seat)}
              disabled={picked.length >= max && !picked.includes(seat)}
              onClick={() => setWish(toggled(picked, seat))}
            >
              <SeatBadge room={room} seat={seat} />
              {picked.includes(seat) && <Icon name="check" />}
            </Button>
          ))}
        </div>
        <Button type="submit" variant="primary" size="large" icon="check" disabled={picked.length < min}>
          {picked.length < min
            ? t("lobby.need_more", { count: min - picked.length })
            : t("lobby.pick_done", { count: picked.length })}
        </Button>
      </Form>
    </Dialog>
  );
}
