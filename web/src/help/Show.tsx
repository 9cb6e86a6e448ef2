import { useState } from "preact/hooks";
import { GAMES } from "../games/registry";
import { t } from "../i18n";
import type { GameName } from "../protocol";
import { FitText, loaded, useTimeout } from "../ui";
import { STEP_MS } from "./Guide";

/** For the TV's lobby: a turn of the game, played over and over. */
export function Show({ game }: { game: GameName }) {
  const guide = loaded(GAMES[game].loadHelp)?.guide ?? [];
  const [played, setPlayed] = useState(0);
  const step = guide[played % guide.length];
  useTimeout(() => setPlayed(played + 1), STEP_MS, [step]);
  if (!step) return null;
  return (
    <section class="card show" aria-labelledby="show">
      <h2 id="show">{t(`${game}.name`)}</h2>
      <span class="guide-scene" aria-hidden="true">
        <step.Scene key={played} />
      </span>
      <div class="show-steps" aria-hidden="true">
        {guide.map((other) => (
          <i key={other.text} data-current={other === step} />
        ))}
      </div>
      <p>
        <FitText>{t(step.text)}</FitText>
      </p>
    </section>
  );
}
