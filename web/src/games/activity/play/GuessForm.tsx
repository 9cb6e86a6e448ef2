import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_GUESS_LENGTH } from "#generated";
import { t } from "../../../i18n";
import { myLanguage } from "../../../protocol";
import { announce, Button, Dialog, SeatBadge } from "../../../ui";
import type { SceneProps } from "../scene";
import { LineForm, takeDraft } from "./LineForm";
import type { ShowNote } from "./Note";

export function GuessForm({ scene, showNote }: SceneProps & { showNote: ShowNote }): JSX.Element {
  const { session, room, game } = scene;
  const guessers = game.may.guess?.filter((seat) => seat !== null) ?? [];
  const draft = useSignal("");
  const [asking, setAsking] = useState(false);

  async function guess(seat: number): Promise<void> {
    const text = draft.value.trim();
    const putBack = takeDraft(draft);
    setAsking(false);
    const answer = await session.move(game, "guess", { seat, text });
    if (answer.type === "error") putBack();
    else if (answer.verdict === "close") showNote(t("activity.guess.close_note"), "eyes");
    else if (answer.verdict === "wrong") announce(t("activity.guess.wrong"));
  }

  function send(): void {
    const [only, another] = guessers;
    if (another !== undefined) setAsking(true);
    else if (only !== undefined) void guess(only);
  }

  return (
    <>
      <LineForm
        label={t("activity.guess.field")}
        language={myLanguage(room)}
        maxLength={MAX_GUESS_LENGTH}
        draft={draft}
        onSend={send}
      />
      {asking && (
        <Dialog title={t("activity.guess.who")} onClose={() => setAsking(false)}>
          <div class="seat-buttons">
            {guessers.map((seat) => (
              <Button key={seat} onClick={() => guess(seat)}>
                <SeatBadge room={room} seat={seat} />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
