/** The timer, which every game has. */

import type { JSX } from "preact";
import type { SessionProps } from "../connection";
import { t } from "../i18n";
import type { Range } from "../protocol";
import { Countdown, clockText, Stepper } from "../ui";
import { fieldsOf } from "./settings";

const ROUND_SECONDS = [10, 15, 20, 30, 45, 60, 75, 90, 120, 150, 180, 240, 300, 420];

export function SandTimer({ session }: SessionProps): JSX.Element {
  const game = session.view.value?.game;
  const totalMs = (game?.seconds ?? session.room.value.settings.seconds) * 1000;
  const running = Boolean(game?.ticking);
  return <Countdown msLeft={() => session.msLeft()} totalMs={totalMs} running={running} />;
}

/** A setting's whole range, by way of those `values` that lie in it. */
export function stepsIn({ min, max }: Range, values: number[]): number[] {
  return [min, ...values.filter((value) => value > min && value < max), max];
}

export function TimerSetting({ session }: SessionProps): JSX.Element {
  const { settings, ranges } = session.room.value;
  const steps = ranges ? stepsIn(ranges.seconds, ROUND_SECONDS) : [];
  const field = fieldsOf(session, settings);
  return <Stepper label={t("ui.timer")} {...field("seconds")} steps={steps} format={clockText} />;
}
