/** Drags a seat with a finger or the mouse. The browser's own drag and drop is missing on many phones. */

const START_DISTANCE_PX = 8;

export interface Drop {
  team: number | null;
  seat: number | null;
}

function numberAround(element: Element | undefined, key: "team" | "seat"): number | null {
  const value = element?.closest<HTMLElement>(`[data-${key}]`)?.dataset[key];
  return value === undefined ? null : Number(value);
}

/** A drag ends with a click on what was dragged, which must not open it. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}

/** Call on `pointerdown`. Elements with `data-team` or `data-seat` take the drop. */
export function dragSeat(down: PointerEvent, chip: HTMLElement, onDrop: (drop: Drop) => void): void {
  const drag = new AbortController();
  const start = { x: down.pageX, y: down.pageY };
  let target: Element | undefined;

  function aimAt(next: Element | undefined): void {
    target?.removeAttribute("data-aimed");
    target = next;
    target?.setAttribute("data-aimed", "");
  }

  function move(event: PointerEvent): void {
    const [x, y] = [event.pageX - start.x, event.pageY - start.y];
    if (!chip.hasAttribute("data-dragged") && Math.hypot(x, y) < START_DISTANCE_PX) return;
    chip.setAttribute("data-dragged", "");
    chip.style.translate = `${x}px ${y}px`;
    const below = document.elementsFromPoint(event.clientX, event.clientY);
    aimAt(below.find((element) => element !== chip && element.matches("[data-seat], [data-team]")));
  }

  function end(event: PointerEvent): void {
    const drop = { team: numberAround(target, "team"), seat: numberAround(target, "seat") };
    if (chip.hasAttribute("data-dragged")) swallowClick();
    if (target && event.type === "pointerup") onDrop(drop);
    drag.abort();
    aimAt(undefined);
    chip.removeAttribute("data-dragged");
    chip.style.translate = "";
  }

  for (const [type, handle] of [
    ["pointermove", move],
    ["pointerup", end],
    ["pointercancel", end],
  ] as const) {
    addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
      signal: drag.signal,
    });
  }
}
