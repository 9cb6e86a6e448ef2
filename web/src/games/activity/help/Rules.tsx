import type { JSX } from "preact";
import { t } from "../../../i18n";

/** Each section's paragraphs, and whether the printed rulebook has the rule or we filled a gap. */
const SECTIONS: Record<string, Record<string, "book" | "ours">> = {
  setup: { teams: "book", track: "book", sizes: "ours", symbols: "ours" },
  turn: { order: "book", card: "book", perform: "book", timer: "ours", values: "ours", missed: "ours" },
  modes: { draw: "book", describe: "book", act: "book", screens: "ours" },
  open: { open_round: "book", open_move: "ours" },
  judging: { confirm: "ours", correct: "ours" },
  winning: { finish: "book", beyond: "ours" },
  house: { options: "ours", together: "ours" },
};

export function Rules(): JSX.Element {
  return (
    <div class="act-rules">
      <p class="hint">{t("activity.rules.intro")}</p>
      {Object.entries(SECTIONS).map(([section, rules]) => (
        <section key={section}>
          <h3>{t(`activity.rules.title.${section}`)}</h3>
          {Object.entries(rules).map(([rule, source]) => (
            <p key={rule}>
              {source === "ours" && <span class="act-ours">{t("activity.rules.ours")}</span>}{" "}
              {t(`activity.rules.${rule}`)}
            </p>
          ))}
        </section>
      ))}
    </div>
  );
}
