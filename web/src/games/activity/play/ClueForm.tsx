/** The describer's field, and the box that shows the clues so far or the referee's objection to one. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_CLUE_LENGTH } from "#generated";
import { cameTooLate } from "../../../connection";
import { refusalText, t } from "../../../i18n";
import { languageOf } from "../../../protocol";
import { Button, FitText, playSound, toast, useTimeout } from "../../../ui";
import { needsTypedClues, type Scene } from "../scene";
import { Clues } from "./Clues";
import { LineForm, takeDraft } from "./LineForm";

const SHARED_OBJECTION_MS = 6000;

interface Objection {
  clue: string;
  word: string;
  doubtful: boolean;
}

/** A refused word gives the term away, so a device that guessers look at never repeats it. */
function objectionText({ word, doubtful }: Objection, shared: boolean): string {
  if (shared) return t(doubtful ? "activity.clue.doubtful_unnamed" : "activity.clue.forbidden_unnamed");
  return t(doubtful ? "activity.clue.doubtful" : "activity.clue.forbidden", { word });
}

export function useClueForm(scene: Scene): { box: JSX.Element; line: JSX.Element } {
  const { session, game, room, shared } = scene;
  const draft = useSignal("");
  const [objection, setObjection] = useState<Objection | null>(null);
  useTimeout(() => setObjection(null), shared && !objection?.doubtful && SHARED_OBJECTION_MS, [objection]);

  async function send(text: string, confirmed = false): Promise<void> {
    const putBack = takeDraft(draft);
    setObjection(null);
    const answer = await session.move(game, "clue", { text, confirmed }, { quiet: true });
    if (answer.type === "ok" || cameTooLate(answer)) return;
    if (!shared) putBack();
    if (typeof answer.word !== "string") return toast(refusalText(answer));
    playSound("wrong");
    setObjection({ clue: text, word: answer.word, doubtful: answer.code === "doubtful_word" });
  }

  // Once the field is edited, the objection is about a text that is gone.
  const standing = draft.value.trim() === (shared ? "" : objection?.clue) ? objection : null;
  const box = (
    <div class="act-clue-box">
      {game.clues.length > 0 ? (
        <Clues scene={scene} />
      ) : (
        <p class="act-no-clues">
          {t(game.types_clues ? "activity.rule.type_for_all" : "activity.clue.none")}
        </p>
      )}
      {standing && (
        <div class="act-objection" data-doubtful={standing.doubtful}>
          <p role="alert">
            <FitText>{objectionText(standing, shared)}</FitText>
          </p>
          {standing.doubtful && (
            <Button onClick={() => send(standing.clue, true)}>{t("activity.clue.overrule")}</Button>
          )}
        </div>
      )}
    </div>
  );
  const label = t(
    scene.heard && !needsTypedClues(game) ? "activity.clue.field" : "activity.clue.field_apart",
  );
  const line = (
    <LineForm
      label={label}
      language={languageOf(room, scene.game.performer)}
      maxLength={MAX_CLUE_LENGTH}
      draft={draft}
      onSend={send}
    />
  );
  return { box, line };
}
