import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../../browser/download";
import type { SessionProps } from "../../../connection";
import { dateText, t } from "../../../i18n";
import type { ListedTerm } from "../../../protocol";
import { Button, ConfirmButton, Dialog, lazy } from "../../../ui";
import { usePrintedSheet } from "../recap/usePrintedSheet";
import { fileOfRows } from "../terms/csv";
import { nameOfList, rememberedTerms } from "../terms/saved-lists";
import { useListedTerms } from "../terms/useListedTerms";
import { neediestFirst, ProgressBar, ProgressTable, type Row, rowsOf } from "./Progress";
import { classRecords } from "./records";

const HandoutDialog = lazy(async () => (await import("../practice/HandoutDialog")).HandoutDialog);

const isoDay = (ms: number): string => new Date(ms).toLocaleDateString("sv");

function save(name: string, rows: Row[]): void {
  const header = [
    t("lesson.words.term"),
    t("lesson.words.hint"),
    t("lesson.words.result"),
    t("lesson.words.guessed"),
    t("lesson.words.missed"),
    t("learning.last_played"),
  ];
  const lines = neediestFirst(rows).map(({ term, hint, stage, plays }) => {
    const missed = plays.filter(({ grade }) => grade === "missed").length;
    const last = plays.at(-1);
    return [
      term,
      hint,
      t(`learning.stage.${stage}`),
      plays.length - missed,
      missed,
      last && isoDay(last.atMs),
    ];
  });
  download(fileOfRows([header, ...lines]), `${name} ${isoDay(Date.now())}.csv`);
}

function Record({ session, name, terms }: SessionProps & { name: string; terms: ListedTerm[] }): JSX.Element {
  const rows = rowsOf(terms, classRecords);
  const known = rememberedTerms();
  const table = <ProgressTable rows={rows} language={session.room.value.language} />;
  usePrintedSheet(
    <>
      <h1 dir="auto">{name}</h1>
      <p>{dateText(new Date())}</p>
      <ProgressBar rows={rows} />
      {table}
    </>,
  );

  function startAfresh(): Promise<unknown> {
    classRecords.forget(terms.map(({ term }) => term));
    return session.command("prefer_terms", { terms: [] });
  }

  return (
    <>
      <ProgressBar rows={rows} />
      <p class="hint">
        {t(terms.some(({ term }) => known.has(term)) ? "learning.how" : "learning.not_remembered")}
      </p>
      <div class="actions">
        <Button icon="print" onClick={() => print()}>
          {t("lesson.words.print")}
        </Button>
        <Button icon="download" onClick={() => save(name, rows)}>
          {t("lesson.words.save")}
        </Button>
        {rows.some(({ plays }) => plays.length > 0) && (
          <ConfirmButton
            icon="trash"
            action={t("learning.afresh")}
            consequence={t("learning.afresh_text")}
            onConfirm={startAfresh}
          />
        )}
      </div>
      {table}
    </>
  );
}

/** What a teacher does with the room's list besides playing it. */
export function LessonDialog({ session, onClose }: SessionProps & { onClose(): void }): JSX.Element {
  const [terms] = useListedTerms(session);
  const [handsOut, setHandsOut] = useState(false);
  const name = (terms && nameOfList(terms)) ?? t("terms.usual_name");

  async function present(): Promise<void> {
    const answer = await session.command("present", { term: 0 });
    if (answer.type === "ok") onClose();
  }

  return (
    <Dialog wide tall stack title={t("learning.title")} onClose={onClose}>
      <div class="actions">
        <Button icon="tv" onClick={present}>
          {t("learning.present")}
        </Button>
        <Button icon="send" disabled={!terms} onClick={() => setHandsOut(true)}>
          {t("practice.title")}
        </Button>
      </div>
      {terms && <Record session={session} name={name} terms={terms} />}
      {terms && handsOut && (
        <HandoutDialog session={session} name={name} terms={terms} onClose={() => setHandsOut(false)} />
      )}
    </Dialog>
  );
}
