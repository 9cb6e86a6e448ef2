import "./progress.css";
import type { JSX } from "preact";
import { dateText, t } from "../../../i18n";
import type { ListedTerm } from "../../../protocol";
import { Icon, type IconName } from "../../../ui";
import type { Records } from "./records";
import { STAGES, type Stage, type Standing, standingOf } from "./schedule";

export type Word = Pick<ListedTerm, "term" | "hint">;
export type Row = Word & Standing;

const ICONS: Record<Stage, IconName> = { missed: "close", new: "plus", learning: "rotate", sits: "check" };
const MOST_PLAYS_SHOWN = 5;
/** Ten thousand rows would stall a phone. */
const MOST_ROWS = 500;

export function rowsOf(words: Word[], records: Records): Row[] {
  const plays = records.playsOf(words.map(({ term }) => term));
  return words.map((word, place) => ({ ...word, ...standingOf(plays[place] ?? []) }));
}

export const neediestFirst = (rows: Row[]): Row[] =>
  STAGES.flatMap((stage) => rows.filter((row) => row.stage === stage));

/** How many words are at each stage. */
export function ProgressBar({ rows }: { rows: Row[] }): JSX.Element {
  const parts = STAGES.map((stage) => ({ stage, count: rows.filter((row) => row.stage === stage).length }));
  return (
    <div class="progress">
      <div class="progress-bar" aria-hidden="true">
        {parts.map(({ stage, count }) => (
          <span key={stage} data-stage={stage} style={{ flexGrow: `${count}` }} />
        ))}
      </div>
      <ul class="plain-list progress-key">
        {parts.map(({ stage, count }) => (
          <li key={stage} data-stage={stage}>
            <Icon name={ICONS[stage]} /> {t(`learning.stage.${stage}`)} <b>{count}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Plays({ plays }: Pick<Row, "plays">): JSX.Element {
  return (
    <>
      {plays.slice(-MOST_PLAYS_SHOWN).map(({ origin, atMs, grade }) => (
        <span key={origin} class="progress-play" data-stage={grade === "missed" ? "missed" : "sits"}>
          <Icon name={grade === "missed" ? "close" : "check"} />
          <span class="sr-only">
            {t(grade === "missed" ? "lesson.words.missed" : "lesson.words.guessed")}
          </span>
          {dateText(new Date(atMs), { day: "numeric", month: "numeric" })}
        </span>
      ))}
    </>
  );
}

/** Each word with its latest results, under the heading of its stage. */
export function ProgressTable({ rows, language }: { rows: Row[]; language: string }): JSX.Element {
  const shown = neediestFirst(rows).slice(0, MOST_ROWS);
  return (
    <div class="progress-stages">
      {STAGES.filter((stage) => shown.some((row) => row.stage === stage)).map((stage) => (
        <section key={stage} data-stage={stage}>
          <h3>
            <Icon name={ICONS[stage]} /> {t(`learning.stage.${stage}`)}
          </h3>
          <ul class="plain-list">
            {shown
              .filter((row) => row.stage === stage)
              .map(({ term, hint, plays }) => (
                <li key={term}>
                  <bdi lang={language}>{term}</bdi>
                  <bdi class="hint">{hint}</bdi>
                  <Plays plays={plays} />
                </li>
              ))}
          </ul>
        </section>
      ))}
      {rows.length > shown.length && <p>{t("lesson.words.more", { count: rows.length - shown.length })}</p>}
    </div>
  );
}
