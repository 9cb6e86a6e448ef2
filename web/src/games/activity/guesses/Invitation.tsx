import type { JSX } from "preact";
import type { TextKey } from "#generated";
import { t } from "../../../i18n";
import { FitText, Picture } from "../../../ui";
import type { Scene, SceneProps } from "../scene";

const PICTURES: Partial<Record<TextKey, string>> = {
  "party.whisper.hint": "shushing-face",
  "activity.hint.type": "speech-balloon",
  "activity.hint.accept": "speech-balloon",
  "activity.hint.typed": "speech-balloon",
};

function invitationKey({ performing, game, heard }: Scene): TextKey {
  if (performing && game.mode === "act" && game.surface) return "activity.puppet.hint";
  if (performing && !heard) return "activity.hint.accept";
  if (performing)
    return game.guessing_teams.length > 1 ? "activity.hint.confirm_team" : "activity.hint.confirm";
  if (game.may.guess) return heard ? "activity.hint.guess" : "activity.hint.type";
  if (game.may.whisper) return "party.whisper.hint";
  return heard ? "activity.hint.call" : "activity.hint.typed";
}

/** What to do, where the guesses will be. */
export function Invitation({ scene }: SceneProps): JSX.Element {
  const key = invitationKey(scene);
  return (
    <p class="act-invitation">
      <Picture name={PICTURES[key] ?? "megaphone"} />
      <FitText>{t(key)}</FitText>
    </p>
  );
}
