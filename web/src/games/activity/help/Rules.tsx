import type { JSX } from "preact";
import { t } from "../../../i18n";

/** Each section's title, the rules from the printed rulebook, and those with which we filled a gap. */
const SECTIONS = [
  ["setup", ["teams", "track"], ["sizes", "symbols"]],
  ["turn", ["order", "card", "perform"], ["timer", "values", "missed"]],
  ["modes", ["draw", "describe", "act"], ["screens"]],
  ["open", ["open_round"], ["open_move", "whisper"]],
  ["judging", [], ["confirm", "correct"]],
  ["winning", ["finish"], ["beyond"]],
  ["house", [], ["options", "together", "computers", "own_cards", "lesson"]],
] as const;

export function Rules(): JSX.Element {
  return (
    <div class="act-rules">
      {SECTIONS.map(([section, printed, ours]) => (
        <section key={section}>
          <h3>{t(`activity.rules.title.${section}`)}</h3>
          {[...printed, ...ours].map((rule, index) => (
            <p key={rule}>
              {index >= printed.length && <span class="act-ours">{t("activity.rules.ours")}</span>}{" "}
              {t(`activity.rules.${rule}`)}
            </p>
          ))}
        </section>
      ))}
      <p class="hint">{t("activity.rules.intro")}</p>
    </div>
  );
}
