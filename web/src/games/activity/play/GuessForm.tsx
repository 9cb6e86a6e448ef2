import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_GUESS_LENGTH } from "#generated";
import { t } from "../../../i18n";
import { type Answer, myLanguage } from "../../../protocol";
import { announce, Button, Dialog, SeatBadge } from "../../../ui";
import type { Verdict } from "../protocol";
import type { Scene, SceneProps } from "../scene";
import { LineForm, takeDraft } from "./LineForm";
import type { ShowNote } from "./Note";

function fieldLabel({ game, shared }: Scene): string {
  if (game.may.guess) return t("activity.guess.field");
  const [whispered] = game.whispered ?? [];
  return whispered && !shared ? t("party.whisper.yours", { text: whispered.text }) : t("party.whisper.field");
}

/** For guesses and for whispers (rule A22). A device that several share asks whose it is. */
export function GuessForm({ scene, showNote }: SceneProps & { showNote: ShowNote }): JSX.Element {
  const { session, room, game } = scene;
  const guessers = [...(game.may.guess ?? []), ...(game.may.whisper ?? [])].filter((seat) => seat !== null);
  const draft = useSignal("");
  const [asking, setAsking] = useState(false);

  async function guess(seat: number): Promise<void> {
    const text = draft.value.trim();
    const putBack = takeDraft(draft);
    setAsking(false);
    const verb = game.may.guess?.includes(seat) ? "guess" : "whisper";
    const answer: Answer<{ verdict?: Verdict }> = await session.move(game, verb, { seat, text });
    if (answer.type === "error") putBack();
    else if (verb === "whisper") showNote(t("party.whisper.sent"), "shushing-face");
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
        label={fieldLabel(scene)}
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
