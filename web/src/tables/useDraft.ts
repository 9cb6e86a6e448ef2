import { useRef, useState } from "preact/hooks";
import { refusalText } from "../i18n";
import type { ListChoices } from "../protocol";
import { toast } from "../ui";
import { choicesOf, type Draft, type Sheet } from "./draft";
import { readTable } from "./reading";

interface DraftState {
  draft: Draft;
  choose(choices: ListChoices): Promise<Draft>;
  openSheet(sheet: Sheet): void;
  /** The draft once the latest change has been read. */
  settled(): Promise<Draft>;
}

/** Has the file read again after each change. Answers may come late or out of order. */
export function useDraft(first: Draft): DraftState {
  const [draft, setDraft] = useState(first);
  const latest = useRef({ wish: first, done: Promise.resolve(first) });

  function reread(change: Partial<Draft>): Promise<Draft> {
    const wish = { ...latest.current.wish, ...change };
    const done: Promise<Draft> = readTable(wish.sheet.file, choicesOf(wish)).then((outcome) => {
      if (latest.current.wish !== wish) return latest.current.done;
      if ("refusal" in outcome) toast(refusalText(outcome.refusal));
      const next = "refusal" in outcome ? { ...draft } : { ...wish, outcome };
      latest.current.wish = next;
      setDraft(next);
      return next;
    });
    latest.current = { wish, done };
    return done;
  }

  return {
    draft,
    choose: (choices) => reread({ choices: { ...latest.current.wish.choices, ...choices } }),
    openSheet: (sheet) => void reread({ sheet, choices: first.choices }),
    settled: () => latest.current.done,
  };
}
