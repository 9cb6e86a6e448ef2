/** What a player says about themselves, so that the table adapts. */
import type { SessionProps } from "../connection";
import { t } from "../i18n";
import type { Need, RoomView, Seat } from "../protocol";
import { canSpeak, Dialog, narrates, setNarrates, Toggle } from "../ui";
import { rememberNeeds } from "./players";

type SeatProps = SessionProps & { seat: Seat };

function NeedToggle({ session, seat, need }: SeatProps & { need: Need }) {
  async function say(value: boolean): Promise<void> {
    const answer = await session.command("needs", { seat: seat.seat, [need]: value });
    if (answer.type === "ok") rememberNeeds(session.room.value);
  }

  return (
    <Toggle
      label={t(`needs.${need}`)}
      hint={t(`needs.${need}.hint`)}
      value={Boolean(seat[need])}
      onChange={say}
    />
  );
}

function leavesOutDescribe({ settings }: RoomView): boolean {
  return "modes" in settings && !settings.modes.includes("describe");
}

export function AboutPlayer(props: SeatProps) {
  const { session, seat } = props;
  const room = session.room.value;
  const offersVoice = canSpeak && room.mine.includes(seat.seat) && (seat.cant_see || narrates.value);
  return (
    <div class="stack">
      <NeedToggle {...props} need="cant_hear" />
      <NeedToggle {...props} need="cant_see" />
      {seat.cant_see && <NeedToggle {...props} need="team_describes" />}
      {seat.cant_see && leavesOutDescribe(room) && <p class="problem">{t("needs.no_describe")}</p>}
      {offersVoice && (
        <Toggle
          label={t("needs.narrate")}
          hint={t("needs.narrate.hint")}
          value={narrates.value}
          onChange={setNarrates}
        />
      )}
    </div>
  );
}

export function AboutMeDialog({ onClose, ...props }: SeatProps & { onClose(): void }) {
  return (
    <Dialog title={t("needs.about")} onClose={onClose}>
      <AboutPlayer {...props} />
    </Dialog>
  );
}
