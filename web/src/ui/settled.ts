import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 350;

/** False just after mounting, so that a double tap can't press the next screen's button as well. */
export function useSettled(waitMs = DOUBLE_TAP_MS): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), waitMs);
    return () => clearTimeout(timer);
  }, []);
  return settled;
}
