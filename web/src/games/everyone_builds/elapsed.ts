import { useState } from "preact/hooks";
import { useTimeout } from "../../ui";
import type { Scene } from "./scene";

/**
 * How many steps of `stepMs` have passed in a phase of `seconds`, up to `most`. It goes by the game's timer, so all
 * screens keep step, also after a pause or a reload.
 */
export function useStepsPassed(
  { session, game }: Scene,
  seconds: number,
  stepMs: number,
  most: number,
): number {
  const [, redraw] = useState({});
  const passedMs = Math.max(0, seconds * 1000 - session.msLeft());
  const steps = Math.min(most, Math.floor(passedMs / stepMs));
  useTimeout(() => redraw({}), game.ticking && steps < most && stepMs - (passedMs % stepMs) + 5);
  return steps;
}
