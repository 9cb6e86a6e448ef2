export const PAPER = "#fffdf7";

/** Ink messages index these lists and galleries store them, so only ever append. */
export const COLORS = [
  { name: "black", css: "#2b2320" },
  { name: "red", css: "#d9382e" },
  { name: "blue", css: "#1f6fd6" },
  { name: "green", css: "#2c9a47" },
  { name: "yellow", css: "#f6b91a" },
  { name: "brown", css: "#8f5a2e" },
  { name: "eraser", css: PAPER },
] as const;

export const WIDTHS = [
  { name: "thin", units: 22 },
  { name: "medium", units: 46 },
  { name: "thick", units: 120 },
] as const;

/** The eraser is ink in the paper's colour, so that undo and replay need no special case. */
export const ERASER = 6;
const ERASER_GROWTH = 4;

export interface Brush {
  color: number;
  width: number;
}

export function brushColor({ color }: Brush): string {
  return (COLORS[color] ?? COLORS[0]).css;
}

export function brushSize({ color, width }: Brush): number {
  const { units } = WIDTHS[width] ?? WIDTHS[2];
  return color === ERASER ? units * ERASER_GROWTH : units;
}
