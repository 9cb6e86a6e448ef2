import { t } from "../i18n";
import { Stepper } from "./fields";
import { clockText } from "./SandTimer";

const SECONDS = [5, 10, 15, 20, 30, 45, 60, 75, 90, 120, 150, 180, 240, 300, 420, 600];

/** The timer's length, a house rule of every game. */
export function TimerSetting({ seconds, onChange }: { seconds: number; onChange(seconds: number): unknown }) {
  return (
    <Stepper label={t("ui.timer")} value={seconds} steps={SECONDS} format={clockText} onChange={onChange} />
  );
}
