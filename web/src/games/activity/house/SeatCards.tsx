import type { JSX } from "preact";
import type { SessionProps } from "../../../connection";
import { t } from "../../../i18n";
import type { CardLevel, Seat } from "../../../protocol";
import { Choice, canSpeak, Toggle } from "../../../ui";
import { noteCards } from "../../saved-classes";
import { hasHeadphones, setHeadphones } from "./headphones";

type SeatProps = SessionProps & { seat: Seat };

const LEVELS: CardLevel[] = ["pictures", "easy", "all"];

export function CardsChoice({ session, seat }: SeatProps): JSX.Element {
  async function choose(cards: CardLevel): Promise<void> {
    const answer = await session.command("cards", { seat: seat.seat, cards });
    if (answer.type === "ok") noteCards(session.room.value.seats);
  }

  return (
    <Choice
      label={t("lesson.cards.of", { name: seat.name })}
      value={seat.cards}
      options={LEVELS.map((level) => ({ value: level, label: t(`lesson.cards.${level}`) }))}
      onChange={choose}
    />
  );
}

/** What a player is dealt, and whether this device may read it out. */
export function SeatCards({ session, seat }: SeatProps): JSX.Element {
  const room = session.room.value;
  return (
    <div class="stack house-cards">
      <CardsChoice session={session} seat={seat} />
      {canSpeak && (seat.cards !== "all" || seat.cant_see) && room.mine.includes(seat.seat) && (
        <Toggle
          label={t("lesson.headphones")}
          hint={t("lesson.headphones_hint")}
          value={hasHeadphones(room)}
          onChange={(worn) => setHeadphones(room, worn)}
        />
      )}
    </div>
  );
}
