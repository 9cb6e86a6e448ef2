import { t } from "../../../i18n";

const SECTIONS = [
  ["idea", ["idea.goal", "idea.players"]],
  ["building", ["building.board", "building.number", "building.wood", "building.skip", "building.silence"]],
  ["guessing", ["guessing.one_guess", "guessing.cube", "guessing.no_cubes", "guessing.last_piece"]],
  ["scoring", ["scoring.points", "scoring.next"]],
  [
    "ours",
    [
      "ours.three",
      "ours.study",
      "ours.tap_or_aloud",
      "ours.same_time",
      "ours.pieces",
      "ours.slip",
      "ours.all_out",
      "ours.early_end",
      "ours.peek",
      "ours.tie",
      "ours.house",
    ],
  ],
] as const;

export function Rules() {
  return (
    <div class="stack wood-rules">
      {SECTIONS.map(([section, lines]) => (
        <section key={section}>
          <h3>{t(`leglos.rules.${section}.title`)}</h3>
          {section === "ours" && <p class="hint">{t("leglos.rules.ours.note")}</p>}
          <ul>
            {lines.map((line) => (
              <li key={line}>{t(`leglos.rules.${line}`)}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
