import type { JSX } from "preact";
import { t } from "../../../i18n";
import { languageOf } from "../../../protocol";
import type { SceneProps } from "../scene";

/** The typed clues, the newest at the bottom. Older ones are a scroll away. */
export function Clues({ scene: { game, room } }: SceneProps): JSX.Element {
  return (
    <ol
      class="act-clues plain-list"
      aria-label={t("activity.clue.list")}
      lang={languageOf(room, game.performer)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
      tabIndex={0}
    >
      {[...game.clues].reverse().map(({ index, text }) => (
        <li key={index} style={{ "--letters": Math.max(30, text.length) ** 0.5 }}>
          {text}
        </li>
      ))}
    </ol>
  );
}
