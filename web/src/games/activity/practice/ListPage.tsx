import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { refusalText, t } from "../../../i18n";
import { Button, Confetti, ConfirmButton, MuteButton, playSound, toast, useBusy } from "../../../ui";
import { ProgressBar, ProgressTable, rowsOf } from "../learning/Progress";
import { practiceRecords } from "../learning/records";
import { isDue } from "../learning/schedule";
import { preloadTermPictures } from "../pictures/TermPicture";
import type { PracticeList } from "./handout";
import { forgetPracticeList } from "./practice-lists";
import { Round } from "./Round";
import { dealRound, type Task, wordsOfRound } from "./tasks";

/** One list: how far the pupil is, and the way into the next round. */
export function ListPage({ list, onLeave }: { list: PracticeList; onLeave(): void }): JSX.Element {
  const [tasks, setTasks] = useState<Task[] | null>(null);
  const [hasFinished, setFinished] = useState(false);
  const [, run] = useBusy();
  preloadTermPictures();

  async function begin(): Promise<void> {
    const reply = await dealRound(list);
    if (reply.ok) setTasks(reply.body);
    else toast(refusalText(reply.refusal));
  }

  function end(isFinished: boolean): void {
    setTasks(null);
    setFinished(isFinished);
    if (isFinished) playSound("win");
  }

  function forget(): void {
    forgetPracticeList(list);
    onLeave();
  }

  if (tasks) return <Round tasks={tasks} language={list.language} onEnd={end} />;
  const rows = rowsOf(list.terms, practiceRecords);
  const isDone = !rows.some((row) => isDue(row, Date.now()));
  return (
    <main class="practice-page">
      {hasFinished && <Confetti />}
      <div class="practice-line">
        <Button icon="back" onClick={onLeave}>
          {t("practice.my_lists")}
        </Button>
        <MuteButton />
      </div>
      <div class="card stack">
        <h1 dir="auto">{list.name}</h1>
        <ProgressBar rows={rows} />
        {(hasFinished || isDone) && (
          <p role="status">{t(isDone ? "practice.all_done" : "practice.round_done")}</p>
        )}
        <Button variant={isDone ? "plain" : "primary"} size="large" icon="play" onClick={() => run(begin)}>
          {t("practice.begin", { count: wordsOfRound(list).length })}
        </Button>
        <p class="hint">{t("practice.private")}</p>
        <ProgressTable rows={rows} language={list.language} />
        <ConfirmButton
          icon="trash"
          action={t("practice.forget")}
          consequence={t("learning.afresh_text")}
          onConfirm={async () => forget()}
        />
      </div>
    </main>
  );
}
