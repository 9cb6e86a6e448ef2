/** The text in which a teacher has pasted or typed a class, and the names that the core reads in it. */
import { useState } from "preact/hooks";
import type { ListReading } from "../../protocol";
import { type Draft, openDraft } from "../../tables/draft";
import { useTimeout } from "../../ui";
import { toldApart } from "./names";

const TYPING_PAUSE_MS = 300;
const RETRY_MS = 2000;

export interface ClassList {
  text: string;
  /** While the text is being read, they are those of an earlier one. */
  names: string[];
  isRead: boolean;
  /** How the text was read, unless the names are settled. */
  draft: Draft | undefined;
  type(text: string): void;
  /** Takes names that need no reading: remembered ones, and those from the preview. */
  settle(names: string[]): void;
}

export const textOf = (names: string[]): string => names.map((name) => `${name}\n`).join("");
export const namesIn = ({ terms }: ListReading): string[] => toldApart(terms.map(({ term }) => term));
export const openClass = (file: Blob): Promise<Draft> => openDraft(file, { class: true });

export function useClassList(first: () => string[]): ClassList {
  const [settled, setSettled] = useState(first);
  const [text, setText] = useState(() => textOf(settled));
  const [read, setRead] = useState<{ text: string; draft: Draft }>();
  const isSettled = text === textOf(settled) || !text.trim();
  const outcome = read?.draft.outcome;
  const hasFailed = read?.text === text && "refusal" in read.draft.outcome;
  const isRead = isSettled || (read?.text === text && !hasFailed);

  async function readText(): Promise<void> {
    setRead({ text, draft: await openClass(new Blob([text])) });
  }

  // An answer for an older text changes `read` too, and so has the newest one read.
  useTimeout(readText, !isRead && (hasFailed ? RETRY_MS : TYPING_PAUSE_MS), [text, read]);

  function settle(names: string[]): void {
    setSettled(names);
    setText(textOf(names));
    setRead(undefined);
  }

  const known = isSettled || !outcome ? settled : "terms" in outcome ? namesIn(outcome) : [];
  return {
    text,
    names: text.trim() ? known : [],
    isRead,
    draft: isSettled ? undefined : read?.draft,
    type: setText,
    settle,
  };
}
