import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_GUESS_LENGTH } from "#generated";
import { transport } from "../../../connection";
import { refusalText, t } from "../../../i18n";
import { Button, FitText, Form, Icon, playSound, REACTION_MS, speak, toast } from "../../../ui";
import type { Grade } from "../learning/records";
import type { Verdict } from "../protocol";
import { Question } from "./Question";
import { hasVoice, type Task } from "./tasks";

interface TypeTaskProps {
  task: Task;
  /** Changes with each card. The form itself stays, and a phone's keyboard with it. */
  turn: number;
  language: string;
  onGrade(grade: Grade): void;
  onDone(): void;
}

interface Attempt {
  turn: number;
  text: string;
  verdicts: Verdict[];
  /** Set once the word is out. */
  end?: { isRight: boolean; atMs: number };
}

/** Any guess at a growing sketch is fair. Elsewhere, a wrong one shows that the word doesn't sit. */
function gradeOf({ way }: Task, verdicts: Verdict[]): Grade {
  if (verdicts.at(-1) !== "right" || (way !== "sketch" && verdicts.includes("wrong"))) return "missed";
  return verdicts.length === 1 ? "good" : "hard";
}

export function TypeTask({ task, turn, language, onGrade, onDone }: TypeTaskProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const fresh: Attempt = { turn, text: "", verdicts: [] };
  const [latest, setAttempt] = useState(fresh);
  const attempt = latest.turn === turn ? latest : fresh;
  const { text, verdicts, end } = attempt;
  const last = verdicts.at(-1);
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), [turn]);

  function reveal(all: Verdict[]): void {
    const isRight = all.at(-1) === "right";
    setAttempt({ ...attempt, verdicts: all, end: { isRight, atMs: performance.now() } });
    onGrade(gradeOf(task, all));
    field.current?.focus({ preventScroll: true });
    if (isRight) playSound("right");
    if (hasVoice(language)) speak(task.term, language);
  }

  async function check(): Promise<void> {
    const reply = await transport.practise({ language, term: task.term, answers: task.answers, guess: text });
    if (!reply.ok) return toast(refusalText(reply.refusal));
    const all = [...verdicts, reply.body.verdict];
    if (reply.body.verdict === "right") return reveal(all);
    setAttempt((now) => ({ ...now, verdicts: all }));
    field.current?.select();
  }

  async function submit(): Promise<void> {
    field.current?.focus({ preventScroll: true });
    if (!end && text.trim()) await check();
    // A second Enter must not take the word away unread.
    if (end && performance.now() - end.atMs > REACTION_MS) onDone();
  }

  return (
    <Form class="card practice-task" onSubmit={submit}>
      <h2>{t(`practice.way.${task.way}`)}</h2>
      <Question key={turn} task={task} language={language} hasTyped={text !== "" && !end} />
      <div class="practice-line">
        <div class="practice-remark" role="status" data-outcome={end && (end.isRight ? "right" : "shown")}>
          {end ? (
            <>
              <Icon name={end.isRight ? "check" : "eye"} />
              <FitText class="practice-word">
                <span lang={language}>{task.term}</span>
              </FitText>
            </>
          ) : (
            last &&
            last !== "right" && <FitText key={verdicts.length}>{t(`practice.verdict.${last}`)}</FitText>
          )}
        </div>
        {!end && (
          <Button icon="eye" onClick={() => reveal(verdicts)}>
            {t("practice.show_me")}
          </Button>
        )}
      </div>
      <div class="practice-line">
        <input
          ref={field}
          class="input"
          aria-label={t("practice.answer")}
          placeholder={t("practice.answer")}
          lang={language}
          dir="auto"
          maxLength={MAX_GUESS_LENGTH}
          autocomplete="off"
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="send"
          value={text}
          onInput={(event) => setAttempt({ ...attempt, text: event.currentTarget.value })}
        />
        <Button
          type="submit"
          variant="primary"
          icon={end ? "next" : "send"}
          label={t(end ? "learning.next" : "activity.send")}
        />
      </div>
    </Form>
  );
}
