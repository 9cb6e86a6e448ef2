import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { transport } from "../../../connection";
import { t } from "../../../i18n";
import { fetchWeights } from "../../../pocket/weights";
import { Button, FinalButton, Picture, playSound, speak } from "../../../ui";
import { DrawingSurface } from "../ink/DrawingSurface";
import { applyTool } from "../ink/pen";
import { Sheet } from "./sheet";
import { hasVoice, type Task } from "./tasks";

const LOOK_EVERY_MS = 1500;
const BRUSH = { color: 0, width: 1 };

/** Has the computer look at the sheet now and then, if it has changed, until it has seen the word. */
function useIdea(
  sheet: Sheet,
  { term, answers }: Task,
  language: string,
): { idea: string | null; isRight: boolean } {
  const [seen, setSeen] = useState({ idea: null as string | null, isRight: false });
  useEffect(() => {
    if (seen.isRight) return;
    if (POCKET) fetchWeights();
    let lastSeen = "[]";
    const timer = setInterval(async () => {
      const lines = sheet.thinnedLines();
      if (JSON.stringify(lines) === lastSeen) return;
      const reply = await transport.practise({ language, term, answers, lines });
      if (!reply.ok) return;
      const { idea, verdict } = reply.body;
      // The pocket's computer sees nothing until its weights have come.
      if (idea || !POCKET) lastSeen = JSON.stringify(lines);
      setSeen((before) => (before.isRight ? before : { idea, isRight: verdict === "right" }));
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [seen.isRight]);
  return seen;
}

/** The pupil shows what the word means, and the computer guesses. */
export function DrawTask(props: { task: Task; language: string; onDone(): void }): JSX.Element {
  const { task, language, onDone } = props;
  const sheet = useMemo(() => new Sheet(), []);
  const { idea, isRight } = useIdea(sheet, task, language);
  const [showsHint, setShowsHint] = useState(false);
  useEffect(() => {
    if (isRight) playSound("right");
    else if (hasVoice(language)) speak(task.term, language);
  }, [isRight]);
  return (
    <div class="card practice-task" data-way="draw" data-outcome={isRight ? "right" : undefined}>
      <h2>{t("practice.way.draw")}</h2>
      <p class="practice-word">
        <bdi lang={language}>{task.term}</bdi> {(showsHint || isRight) && <bdi class="hint">{task.hint}</bdi>}
      </p>
      <div class="act-stage">
        <DrawingSurface ink={sheet} brush={BRUSH} />
      </div>
      <p class="practice-remark" role="status">
        <Picture name="robot" />
        {idea ? t(isRight ? "practice.seen" : "practice.idea", { term: idea }) : t("practice.watching")}
      </p>
      <div class="practice-line">
        <Button
          icon="undo"
          label={t("activity.ink.undo")}
          data-repeats
          onClick={() => applyTool(sheet, "undo")}
        />
        {task.hint && (
          <Button icon="help" label={t("lesson.words.hint")} onClick={() => setShowsHint(true)} />
        )}
        <FinalButton variant={isRight ? "primary" : "plain"} icon="next" onPress={async () => onDone()}>
          {t("learning.next")}
        </FinalButton>
      </div>
    </div>
  );
}
