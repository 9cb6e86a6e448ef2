import type { RoomOptions } from "../connection/protocol";
import type { SessionProps } from "../games/game";
import { t } from "../i18n";
import { Toggle } from "../ui";

export function OptionToggle({ session, option }: SessionProps & { option: keyof RoomOptions }) {
  return (
    <Toggle
      label={t(`lobby.option.${option}`)}
      hint={t(`lobby.option.${option}.hint`)}
      value={session.room.value.options[option]}
      onChange={(value) => session.command("options", { [option]: value })}
    />
  );
}
