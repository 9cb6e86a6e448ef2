import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button, FitText, speak, useTimeout } from "../../../ui";
import { InkCanvas } from "../ink/InkCanvas";
import { TermPicture } from "../pictures/TermPicture";
import { Sheet, SKETCH_MS } from "./sheet";
import type { Task } from "./tasks";

interface QuestionProps {
  task: Task;
  language: string;
  hasTyped: boolean;
}

/** The hint follows once the sketch is done, since a sketch may fit several words. */
function Sketch({ task }: QuestionProps): JSX.Element {
  const sheet = useMemo(() => new Sheet(task.ink), []);
  const [isDone, setDone] = useState(false);
  useTimeout(() => setDone(true), SKETCH_MS, []);
  return (
    <>
      <div class="act-stage">
        <div class="act-paper">
          <InkCanvas ink={sheet} />
        </div>
      </div>
      <FitText class="practice-caption">{isDone && task.hint}</FitText>
    </>
  );
}

function Voice({ task, language }: QuestionProps): JSX.Element {
  const say = (): void => speak(task.term, language);
  useEffect(say, []);
  return (
    <Button size="large" icon="sound" onClick={say}>
      {t("lesson.read_aloud")}
    </Button>
  );
}

/** All that leads to the word. */
export function Question(props: QuestionProps): JSX.Element {
  const { task, language, hasTyped } = props;
  const { way, term, hint, picture, clues } = task;
  return (
    <div class="practice-question">
      {way === "sketch" && <Sketch {...props} />}
      {way === "hint" && picture && <TermPicture class="practice-picture" name={picture} />}
      {way === "hint" && hint && <FitText class="practice-hint">{hint}</FitText>}
      {way === "clues" &&
        clues.map((clue) => (
          <p key={clue} lang={language} dir="auto">
            {clue}
          </p>
        ))}
      {way === "voice" && <Voice {...props} />}
      {way === "copy" && <FitText class="practice-hint">{hasTyped ? "…" : term}</FitText>}
    </div>
  );
}
