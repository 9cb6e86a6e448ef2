import { SURFACE } from "./log";

export interface Point {
  x: number;
  y: number;
}

export const add = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const subtract = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const heading = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export function step(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The nearest point that the protocol accepts. */
export function onSurface({ x, y }: Point): Point {
  return { x: clamp(Math.round(x), 0, SURFACE.width - 1), y: clamp(Math.round(y), 0, SURFACE.height - 1) };
}

export function pointerOnSurface(event: PointerEvent, box: DOMRect): Point {
  return onSurface({
    x: ((event.clientX - box.left) / box.width) * SURFACE.width,
    y: ((event.clientY - box.top) / box.height) * SURFACE.height,
  });
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Follows which arrow keys are down, so that two together move diagonally. */
export class ArrowKeys {
  private readonly held = new Set<string>();

  /** How far this key press moves, or null if it is no arrow. Shift takes long steps. */
  press(event: KeyboardEvent): Point | null {
    if (!ARROWS[event.key]) return null;
    event.preventDefault();
    this.held.add(event.key);
    const units = event.shiftKey ? 240 : 60;
    const sum = [...this.held].reduce((total, key) => add(total, ARROWS[key] ?? total), { x: 0, y: 0 });
    return { x: sum.x * units, y: sum.y * units };
  }

  release(event?: KeyboardEvent): void {
    if (event) this.held.delete(event.key);
    else this.held.clear();
  }
}
