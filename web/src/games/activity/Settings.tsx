import type { JSX } from "preact";
import { t } from "../../i18n";
import { Choice, Icon, range, Stepper, TimerSetting, Toggle } from "../../ui";
import type { SessionProps } from "../game";
import { ModeSymbol } from "./ModeSymbol";
import { type ActivitySettings, MODES, type Mode } from "./view";

function ModeSwitches({ modes, onChange }: { modes: Mode[]; onChange(modes: Mode[]): unknown }): JSX.Element {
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
              onClick={() => onChange(on ? modes.filter((other) => other !== mode) : [...modes, mode])}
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

export function Settings({ session }: SessionProps): JSX.Element {
  const settings = session.room.value.settings as ActivitySettings;
  const change = (changes: Partial<ActivitySettings>) => session.command("configure", { settings: changes });
  const toggle = (name: "swap" | "together"): JSX.Element => (
    <Toggle
      label={t(`activity.settings.${name}`)}
      hint={t(`activity.settings.${name}_hint`)}
      value={settings[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
  return (
    <div class="stack">
      <TimerSetting seconds={settings.seconds} onChange={(seconds) => change({ seconds })} />
      <Choice
        label={t("activity.settings.track")}
        value={settings.short_track}
        options={[
          { value: false, label: t("activity.settings.track_long") },
          { value: true, label: t("activity.settings.track_short") },
        ]}
        onChange={(short_track) => change({ short_track })}
      />
      <ModeSwitches modes={settings.modes} onChange={(modes) => change({ modes })} />
      {toggle("swap")}
      {toggle("together")}
      {settings.together && (
        <Stepper
          label={t("activity.settings.turns")}
          value={settings.turns}
          steps={[...range(3, 20), 25, 30, 40, 50, 60]}
          onChange={(turns) => change({ turns })}
        />
      )}
    </div>
  );
}
