import "./tables.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hasText, refusalText, t } from "../i18n";
import type { Note } from "../protocol";
import type { Outcome } from "./reading";

/** A cause that is newer than this client still has the server's English. */
export function noteText(key: string, note: Note): string {
  return hasText(key) ? t(key, { detail: note.detail }) : note.message;
}

/** Line 1 also stands for the whole file, and then there is no text in question. */
function Line({ note }: { note: Note }): JSX.Element | null {
  if (note.line === 1 && !note.detail) return null;
  return <span class="terms-line">{t("terms.line", { line: note.line })} </span>;
}

/** Why a list can't be read, and what to do about it. */
export function Problem({ note, outcome }: { note: Note; outcome?: string }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const remedy = `terms.remedy.${note.cause}`;
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [note]);
  return (
    <div class="terms-problem" role="alert" ref={box}>
      <p class="problem">
        <Line note={note} />
        {noteText(`terms.problem.${note.cause}`, note)}
      </p>
      <p>
        {hasText(remedy) && t(remedy)} {outcome}
      </p>
    </div>
  );
}

/** Why nothing was read, if that is so. */
export function Trouble({
  outcome,
  effect,
}: {
  outcome: Outcome;
  effect?: string | undefined;
}): JSX.Element | null {
  if ("terms" in outcome) return null;
  if ("problem" in outcome) return <Problem note={outcome.problem} outcome={effect} />;
  return (
    <p class="problem" role="alert">
      {refusalText(outcome.refusal)}
    </p>
  );
}

/** `count` is how many there are in all; `notes` may be only the first of them. */
export function Warnings({ notes, count }: { notes: Note[]; count: number }): JSX.Element {
  return (
    <ul class="plain-list terms-warnings">
      {notes.map((note, index) => (
        <li key={index}>
          <Line note={note} />
          {noteText(`terms.warning.${note.cause}`, note)}
        </li>
      ))}
      {count > notes.length && <li>{t("terms.more_warnings", { count: count - notes.length })}</li>}
    </ul>
  );
}
