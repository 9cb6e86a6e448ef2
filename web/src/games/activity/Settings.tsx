import type { JSX } from "preact";
import type { SessionProps } from "../../connection";
import { t } from "../../i18n";
import { hasClass, hasComputers, isViewOf, type Mode } from "../../protocol";
import { Choice, Icon, range, Stepper, Toggle, toggled } from "../../ui";
import { LevelChoice } from "../LevelChoice";
import { fieldsOf } from "../settings";
import { stepsIn, TimerSetting } from "../timer";
import { EndingChoice } from "./house/EndingChoice";
import { HouseRules } from "./house/HouseRules";
import { ModeSymbol } from "./ModeSymbol";
import { MODES } from "./protocol";

function ModeSwitches({
  value: modes,
  onChange,
}: {
  value: Mode[];
  onChange(modes: Mode[]): unknown;
}): JSX.Element {
  return (
    <fieldset class="choice">
      <legend class="field-label">{t("activity.settings.modes")}</legend>
      <div class="act-mode-switches">
        {MODES.map((mode) => {
          const on = modes.includes(mode);
          return (
            <button
              key={mode}
              type="button"
              aria-pressed={on}
              disabled={on && modes.length === 1}
              onClick={() => onChange(toggled(modes, mode))}
            >
              <Icon name={on ? "check" : "close"} />
              <ModeSymbol mode={mode} />
              {t(`activity.mode.${mode}`)}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

export function Settings({ session }: SessionProps): JSX.Element | null {
  const view = session.view.value;
  if (!isViewOf(view, "activity") || !view.room.ranges) return null;
  const { settings, ranges } = view.room;
  const field = fieldsOf(session, settings);
  return (
    <div class="stack">
      {hasComputers(view.room) && <LevelChoice game="activity" {...field("level")} />}
      {hasClass(view.room) && <EndingChoice session={session} room={view.room} />}
      <TimerSetting session={session} />
      <Choice
        label={t("activity.settings.track")}
        {...field("short_track")}
        options={[
          { value: false, label: t("activity.settings.track_long") },
          { value: true, label: t("activity.settings.track_short") },
        ]}
      />
      <ModeSwitches {...field("modes")} />
      <Toggle
        label={t("activity.settings.together")}
        hint={t("activity.settings.together_hint")}
        {...field("together")}
      />
      {settings.together && settings.ends_with === "finish" && (
        <Stepper
          label={t("activity.settings.turns")}
          {...field("turns")}
          steps={stepsIn(ranges.turns, [...range(1, 20), 25, 30, 40, 50])}
        />
      )}
      <HouseRules session={session} room={view.room} />
    </div>
  );
}
