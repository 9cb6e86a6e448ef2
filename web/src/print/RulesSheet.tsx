import type { GameName } from "../connection/protocol";
import { GAMES } from "../games/registry";
import { t } from "../i18n";
import type { Part } from "./kit";

/** A heading's text key, and those of its lines. The game's own texts serve wherever they suit paper. */
export type RuleSections = Record<string, string[]>;

export function rulesPart(game: GameName, sections: RuleSections): Part {
  const { Cover } = GAMES[game];
  const front = (
    <div class="print-rules">
      <div class="print-lid">
        <div class="game-cover">
          <Cover />
        </div>
        <div>
          <h2>{t(`game.${game}`)}</h2>
          <p>{t(`game.${game}.pitch`)}</p>
        </div>
      </div>
      <div class="print-rule-columns">
        {Object.entries(sections).map(([heading, lines]) => (
          <section key={heading}>
            <h3>{t(heading)}</h3>
            {lines.map((line) => (
              <p key={line}>{t(line)}</p>
            ))}
          </section>
        ))}
      </div>
    </div>
  );
  return { name: "rules", leaves: [{ title: t("print.part.rules"), front }] };
}
