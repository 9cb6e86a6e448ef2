import { useRef, useState } from "preact/hooks";

/** Runs one task at a time, so that a double tap can't take two seats or open two rooms. */
export function useBusy(): [busy: boolean, run: (task: () => Promise<unknown>) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);

  async function run(task: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await task();
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return [busy, run];
}
