import type { JSX } from "preact";
import type { SessionProps } from "../../../connection";
import { t } from "../../../i18n";
import type { RoomView } from "../../../protocol";
import { Choice } from "../../../ui";
import { fieldsOf } from "../../settings";

type ActivityRoom = RoomView<"activity">;

/** It stands in the lobby for a class, and for anyone else among the rarer house rules. */
export function EndingChoice({ session, room }: SessionProps & { room: ActivityRoom }): JSX.Element {
  const { settings, terms, ranges } = room;
  const offersWords = terms.listed + terms.from_guests > 0 || settings.ends_with === "words";
  const endings = (ranges?.ends_with ?? []).filter((ending) => ending !== "words" || offersWords);
  return (
    <Choice
      label={t("lesson.ends_with")}
      {...fieldsOf(session, settings)("ends_with")}
      options={endings.map((value) => ({ value, label: t(`lesson.ends_with.${value}`) }))}
    />
  );
}
