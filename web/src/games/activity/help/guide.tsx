/** One turn, from the space under the pawn to the pawn's hops. */
import type { JSX } from "preact";
import { t } from "../../../i18n";
import { Hourglass, Picture } from "../../../ui";
import type { GuideStep } from "../../help";
import { MODES } from "../protocol";
import { PawnShape } from "../track/Pawn";
import { Space } from "../track/Space";
import { Doodle } from "./Cover";

function Symbols(): JSX.Element {
  return (
    <svg class="act-step" viewBox="0 0 400 300" aria-hidden="true">
      {MODES.map((mode, index) => (
        <g key={mode} transform={`translate(${72 + index * 128} 185) scale(1.15)`}>
          <Space kind={mode} />
        </g>
      ))}
      <g transform="translate(72 128)">
        <g class="act-step-stroll">
          <PawnShape team={0} />
        </g>
      </g>
    </svg>
  );
}

function Secret(): JSX.Element {
  return (
    <span class="act-step">
      <Picture name="shushing-face" />
      <span class="act-step-card">
        <Picture name="house" />
        {t("activity.guide.example")}
      </span>
    </span>
  );
}

function Guessing(): JSX.Element {
  return (
    <span class="act-step">
      <Hourglass share={0.6} running />
      <svg viewBox="0 0 200 150" class="act-step-paper" aria-hidden="true">
        <Doodle />
      </svg>
      <span class="act-step-call">
        <Picture name="house" />
        {t("activity.bubble.right", { term: t("activity.guide.example") })}
      </span>
    </span>
  );
}

function Race(): JSX.Element {
  return (
    <svg class="act-step" viewBox="0 0 400 300" aria-hidden="true">
      {(["draw", "act", "describe", "finish"] as const).map((kind, index) => (
        <g key={kind} transform={`translate(${52 + index * 95} 195) scale(.85)`}>
          <Space kind={kind} />
        </g>
      ))}
      <path class="act-step-trail" d="M52 140q47-70 95 0q47-70 95 0q25-38 52-34" />
      <g transform="translate(337 150)">
        <g class="act-step-race">
          <g class="act-step-hop">
            <PawnShape team={0} />
          </g>
        </g>
      </g>
    </svg>
  );
}

export const guide: GuideStep[] = [
  { Scene: Symbols, text: "activity.guide.symbols" },
  { Scene: Secret, text: "activity.guide.secret" },
  { Scene: Guessing, text: "activity.guide.guess" },
  { Scene: Race, text: "activity.guide.race" },
];
