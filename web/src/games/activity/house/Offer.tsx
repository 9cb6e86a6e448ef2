import type { JSX } from "preact";
import type { SessionProps } from "../../../connection";
import { t } from "../../../i18n";
import { isViewOf, languageOf, type Mode, type RoomView } from "../../../protocol";
import { Toggle } from "../../../ui";
import { fieldsOf } from "../../settings";
import { MODES } from "../protocol";

/** From here on, four or more would wait in every turn. */
const LARGE_GROUP = 8;

function sharesNoLanguage(room: RoomView): boolean {
  const people = room.seats.filter(({ computer }) => !computer);
  return new Set(people.map(({ seat }) => languageOf(room, seat))).size > 1;
}

function WithoutDescribe({ value: modes, onChange }: { value: Mode[]; onChange(modes: Mode[]): unknown }) {
  function choose(leavesOut: boolean): unknown {
    const chosen = MODES.filter((mode) => (mode === "describe" ? !leavesOut : modes.includes(mode)));
    return onChange(chosen.length > 0 ? chosen : ["draw", "act"]);
  }

  return (
    <Toggle
      label={t("activity.settings.no_common_language")}
      hint={t("activity.settings.no_common_language_hint")}
      value={!modes.includes("describe")}
      onChange={choose}
    />
  );
}

/** The one house rule that this group is likeliest to want. */
export function Offer({ session }: SessionProps): JSX.Element | null {
  const view = session.view.value;
  if (!isViewOf(view, "activity")) return null;
  const isMixed = sharesNoLanguage(view.room);
  if (!isMixed && view.room.seats.length < LARGE_GROUP) return null;
  const field = fieldsOf(session, view.room.settings);
  return (
    <div class="start-offer">
      {isMixed ? (
        <WithoutDescribe {...field("modes")} />
      ) : (
        <Toggle label={t("lesson.all_open")} hint={t("lesson.all_open_hint")} {...field("all_open")} />
      )}
    </div>
  );
}
