/** What a player says about themselves, so that the table adapts. */
import type { SessionProps } from "../connection";
import { setLanguage, t } from "../i18n";
import type { Need, RoomView, Seat } from "../protocol";
import { canSpeak, Dialog, LanguageChoice, narrates, setNarrates, Toggle, toast } from "../ui";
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

/** A player who has the device to themselves gets its buttons in that language too. */
function SeatLanguage({ session, seat }: SeatProps) {
  async function choose(language: string): Promise<void> {
    const answer = await session.command("cards", { seat: seat.seat, language });
    const { mine } = session.room.value;
    if (answer.type === "ok" && mine.length === 1 && mine[0] === seat.seat)
      await setLanguage(language).catch(() => toast(t("refusal.unreachable")));
  }

  return <LanguageChoice label={t("needs.language")} value={seat.language} onChange={choose} />;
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
      <SeatLanguage {...props} />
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
