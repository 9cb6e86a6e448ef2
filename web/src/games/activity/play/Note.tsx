import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { announce, Picture, playSound } from "../../../ui";

const SHOWN_MS = 3000;

export type ShowNote = (text: string, picture: string) => void;

/** A passing remark on the stage's edge, which is where the players are looking. */
export function useNote(): [JSX.Element | null, ShowNote] {
  const [note, setNote] = useState<{ text: string; picture: string } | null>(null);
  useLayoutEffect(() => {
    if (!note) return;
    announce(note.text);
    playSound("hop");
    const timer = setTimeout(() => setNote(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [note]);
  const element = note && (
    <p class="act-note">
      <Picture name={note.picture} />
      {note.text}
    </p>
  );
  return [element, (text, picture) => setNote({ text, picture })];
}
