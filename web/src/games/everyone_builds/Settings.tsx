import type { SessionProps } from "../../connection";
import { t } from "../../i18n";
import { isViewOf } from "../../protocol";
import { range, Stepper } from "../../ui";
import { fieldsOf } from "../settings";
import { TimerSetting } from "../timer";

export function Settings({ session }: SessionProps) {
  const view = session.view.value;
  if (!isViewOf(view, "everyone_builds") || !view.room.ranges) return null;
  const { settings, ranges } = view.room;
  const steps = range(ranges.rounds.min, ranges.rounds.max);
  return (
    <div class="stack">
      <Stepper
        label={t("everyone_builds.settings.rounds")}
        {...fieldsOf(session, settings)("rounds")}
        steps={steps}
      />
      <TimerSetting session={session} />
    </div>
  );
}
