import type { JSX } from "preact";
import { t } from "../i18n";
import type { Level } from "../protocol";
import { Choice } from "../ui";
import type { BoxName } from "./game";

const LEVELS: Level[] = ["easy", "medium", "hard"];

interface LevelChoiceProps {
  game: BoxName;
  value: Level;
  onChange(level: Level): unknown;
}

/** Each game has its own words for the levels, since a clever teammate makes nothing harder. */
export function LevelChoice({ game, ...field }: LevelChoiceProps): JSX.Element {
  const options = LEVELS.map((value) => ({ value, label: t(`${game}.settings.${value}`) }));
  return <Choice label={t(`${game}.settings.level`)} options={options} {...field} />;
}
