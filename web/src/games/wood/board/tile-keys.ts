/** Picking a tile by its number, or with the arrow keys. */
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** A second digit that comes this soon belongs to the first. */
const SAME_NUMBER_MS = 1200;
/** These have keys of their own. */
const OTHER_KEYS = "input, select, textarea, dialog, [role=application]";

const tileButtons = (board: Element): HTMLElement[] => [...board.querySelectorAll("button")];

/** By the key's place, since a French or Arabic keyboard has other signs there. */
function digitOf({ code }: KeyboardEvent): number | null {
  const [, digit] = /^(?:Digit|Numpad)(\d)$/.exec(code) ?? [];
  return digit ? Number(digit) : null;
}

/** Where an arrow leads from the board's tab stop. The first press only goes there. */
function afterArrow(board: Element, key: string): HTMLElement | undefined {
  const { direction, gridTemplateColumns } = getComputedStyle(board);
  const row = gridTemplateColumns.split(" ").length;
  const right = direction === "rtl" ? -1 : 1;
  const step = { ArrowRight: right, ArrowLeft: -right, ArrowDown: row, ArrowUp: -row }[key];
  if (step === undefined) return undefined;
  const tiles = tileButtons(board);
  const stop = tiles.findIndex(({ tabIndex }) => tabIndex === 0);
  return tiles[board.contains(document.activeElement) ? stop + step : stop];
}

const isLifted = (tile: Element): boolean => tile.getAttribute("aria-current") === "true";

/** Enter on a lifted tile leads to the button that means it. Held down, it would spend the guess. */
function followEnter(board: Element, event: KeyboardEvent): void {
  const target = event.target as Element;
  const leadsOn = board.contains(target) && isLifted(target);
  if (leadsOn || event.repeat) event.preventDefault();
  if (leadsOn) board.closest(".wood-screen")?.querySelector<HTMLElement>(".button-primary:enabled")?.focus();
}

function listen(board: Element): (event: KeyboardEvent) => void {
  let typed = { number: 0, atMs: 0 };

  function afterDigit(event: KeyboardEvent): HTMLElement | undefined {
    const digit = digitOf(event);
    if (digit === null || event.repeat) return undefined;
    const tiles = tileButtons(board);
    const longer = event.timeStamp - typed.atMs < SAME_NUMBER_MS ? 10 * typed.number + digit : digit;
    typed = { number: longer <= tiles.length ? longer : digit, atMs: event.timeStamp };
    return tiles[typed.number - 1];
  }

  return (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest(OTHER_KEYS))
      return;
    if (event.key === "Enter") return followEnter(board, event);
    const tile = event.key.startsWith("Arrow") ? afterArrow(board, event.key) : afterDigit(event);
    if (!tile) return;
    event.preventDefault();
    tile.focus();
    if (!isLifted(tile)) tile.click();
  };
}

/** The keys work wherever the focus is, so that nobody has to find the board first. */
export function useTileKeys(board: RefObject<Element | null>): void {
  useEffect(() => {
    if (!board.current) return;
    const press = listen(board.current);
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
