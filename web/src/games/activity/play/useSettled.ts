import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 350;

/** False just after mounting, so that a double tap can't press the next screen's button as well. */
export function useSettled(): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return settled;
}
