import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../ui";
import { type Grade, practiceRecords } from "../learning/records";
import { useKeyboardFit } from "../play/useKeyboardFit";
import { DrawTask } from "./DrawTask";
import { TypeTask } from "./TypeTask";
import { type Task, withComeback } from "./tasks";

interface RoundProps {
  tasks: Task[];
  language: string;
  onEnd(isFinished: boolean): void;
}

/** Asks each word until it has been got. */
export function Round({ tasks, language, onEnd }: RoundProps): JSX.Element | null {
  const [{ queue, turn }, setState] = useState({ queue: tasks, turn: 0 });
  const isMissed = useRef(false);
  const aboveKeyboard = useKeyboardFit();
  const [task, ...waiting] = queue;
  if (!task) return null;

  const note = (grade: Grade): void => {
    isMissed.current = grade === "missed";
    practiceRecords.note([{ term: task.term, grade }], `${Date.now()}`);
  };

  const next = (): void => {
    const rest = isMissed.current ? withComeback(waiting, task) : waiting;
    isMissed.current = false;
    if (rest.length === 0) onEnd(true);
    else setState({ queue: rest, turn: turn + 1 });
  };

  return (
    <main class="practice-round" style={aboveKeyboard}>
      <div class="practice-line">
        <Button variant="ghost" icon="close" label={t("ui.close")} onClick={() => onEnd(false)} />
        <progress max={tasks.length} value={tasks.length - queue.length} aria-label={t("practice.title")} />
      </div>
      {task.way === "draw" ? (
        <DrawTask key={turn} task={task} language={language} onDone={next} />
      ) : (
        <TypeTask task={task} turn={turn} language={language} onGrade={note} onDone={next} />
      )}
    </main>
  );
}
