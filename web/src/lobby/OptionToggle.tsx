import type { SessionProps } from "../connection";
import { t } from "../i18n";
import type { RoomOptions } from "../protocol";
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
