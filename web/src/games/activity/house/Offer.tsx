import type { JSX } from "preact";
import type { SessionProps } from "../../../connection";
import { t } from "../../../i18n";
import { isViewOf } from "../../../protocol";
import { Toggle } from "../../../ui";
import { fieldsOf } from "../../settings";

/** From here on, four or more would wait in every turn. */
const LARGE_GROUP = 8;

export function Offer({ session }: SessionProps): JSX.Element | null {
  const view = session.view.value;
  if (!isViewOf(view, "activity") || view.room.seats.length < LARGE_GROUP) return null;
  const field = fieldsOf(session, view.room.settings);
  return (
    <div class="start-offer">
      <Toggle label={t("lesson.all_open")} hint={t("lesson.all_open_hint")} {...field("all_open")} />
    </div>
  );
}
