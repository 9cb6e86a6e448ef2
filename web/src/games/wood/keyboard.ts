/** Laying, sliding and turning wood without a pointer. */

import { type Point, SURFACE } from "../../surface/geometry";
import type { Bench } from "./bench";
import { KINDS, type Kind, settle } from "./pieces";

const STEP = 150;
const FINE_STEP = 30;
const TURN_DEGREES = 15;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Takes a piece from the tray. It starts where the hand last was, which saves most of the way. */
export function takeNew(bench: Bench, kind: Kind): void {
  if (bench.wood.supply()[kind] <= 0) return;
  const middle = { x: SURFACE.width / 2, y: SURFACE.height / 2 };
  const { x, y } = bench.held.value?.piece ?? bench.wood.pieces().at(-1) ?? middle;
  bench.held.value = { index: null, piece: { kind, x, y, angle: 0 } };
}

/** Picks up the laid pieces one after another, the newest first. */
function takeLaid(bench: Bench): void {
  const pieces = bench.wood.pieces();
  const index = (bench.held.value?.index || pieces.length) - 1;
  const piece = pieces[index];
  if (piece) bench.held.value = { index, piece };
}

function nudge(bench: Bench, by: Point, turn_degrees: number): void {
  const held = bench.held.value;
  if (!held) return;
  const { kind, x, y, angle } = held.piece;
  const piece = settle({ kind, x: x + by.x, y: y + by.y, angle: angle + turn_degrees });
  bench.held.value = { index: held.index, piece };
}

/** Does what the key means on the table, and says whether it meant anything. */
export function pressKey(bench: Bench, event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const { key, shiftKey } = event;
  // A Ukrainian or Arabic keyboard has no R, but a key in its place.
  const letter = (/^[a-z]$/i.test(key) ? key : event.code.replace("Key", "")).toLowerCase();
  const arrow = ARROWS[key];
  const kind = KINDS[Number(key) - 1];
  const step = shiftKey ? FINE_STEP : STEP;
  if (arrow) nudge(bench, { x: arrow.x * step, y: arrow.y * step }, 0);
  else if (kind) takeNew(bench, kind);
  else if (letter === "r") nudge(bench, { x: 0, y: 0 }, shiftKey ? -TURN_DEGREES : TURN_DEGREES);
  else if (letter === "n") takeLaid(bench);
  else if (key === "Enter" || key === " ") bench.putDown();
  else if (letter === "u") bench.undo();
  else if (key === "Escape") bench.putBack();
  else return false;
  return true;
}
