import { useEffect, useState } from "preact/hooks";

/** A finger that is already on its way lands within this time. */
export const REACTION_MS = 700;
/** Someone who is looking at the other players, and not at the screen, taps as late as this. */
export const LATE_TAP_MS = 1500;

/**
 * False just after mounting, and after `subject` changes. The game can move on by itself, and a tap that was
 * meant for what was there before must not press what is there now.
 */
export function useSettled(subject?: unknown, waitMs = REACTION_MS): boolean {
  const [settled, setSettled] = useState<{ subject: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ subject }), waitMs);
    return () => {
      clearTimeout(timer);
      setSettled(undefined);
    };
  }, [subject]);
  return settled !== undefined && settled.subject === subject;
}
