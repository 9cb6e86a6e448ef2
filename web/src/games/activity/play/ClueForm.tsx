import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { refusalText, t } from "../../../i18n";
import { Button, FitText, playSound, toast } from "../../../ui";
import type { TableProps } from "../table";
import { LineForm, takeDraft } from "./LineForm";

const MAX_CLUE_LENGTH = 160;

interface Objection {
  clue: string;
  word: string;
  doubtful: boolean;
}

export function ClueForm({ table: { game, room, move } }: TableProps): JSX.Element {
  const draft = useSignal("");
  const [objection, setObjection] = useState<Objection | null>(null);
  const lastClue = game.clues.at(-1);

  async function send(text: string, confirmed = false): Promise<void> {
    const putBack = takeDraft(draft);
    setObjection(null);
    const answer = await move("clue", { text, confirmed }, { quiet: true });
    if (answer.type === "ok") return;
    putBack();
    if (typeof answer.word !== "string") return toast(refusalText(answer));
    playSound("wrong");
    setObjection({ clue: text, word: answer.word, doubtful: answer.code === "doubtful_word" });
  }

  // Once the clue is edited, the objection is about a text that is gone.
  const standing = objection?.clue === draft.value.trim() ? objection : null;
  return (
    <div class="act-clue-form">
      {standing && (
        <div class="act-objection" data-doubtful={standing.doubtful}>
          <p role="alert">
            {t(standing.doubtful ? "activity.clue.doubtful" : "activity.clue.forbidden", {
              word: standing.word,
            })}
          </p>
          {standing.doubtful && (
            <Button onMouseDown={(event) => event.preventDefault()} onClick={() => send(standing.clue, true)}>
              {t("activity.clue.overrule")}
            </Button>
          )}
        </div>
      )}
      {!standing && lastClue && (
        <FitText class="act-sent">{t("activity.clue.sent", { text: lastClue.text })}</FitText>
      )}
      <LineForm
        label={t("activity.clue.field")}
        language={room.language}
        maxLength={MAX_CLUE_LENGTH}
        draft={draft}
        onSend={send}
      />
    </div>
  );
}
