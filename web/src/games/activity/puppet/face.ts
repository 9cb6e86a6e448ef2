import { FACES, type Face } from "./pose";

export const HEAD_RADIUS = 320;
export const OUTLINE = "#4a2f1b";
export const OUTLINE_WIDTH = 26;
export const WOOD = "#f3cd96";

/** SVG paths around the head's centre, for a figure that looks to the right. */
interface Features {
  lines: string;
  dark?: string;
  white?: string;
}

const oval = (x: number, y: number, rx: number, ry: number): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
const EYES = oval(10, -30, 24, 34) + oval(190, -30, 22, 34);

const FEATURES: Record<Face, Features> = {
  happy: { dark: EYES, lines: "M-10 125q110 120 215 0" },
  teeth: {
    dark: EYES,
    white: "M-40 105h265q-5 130-132 130t-133-130z",
    lines: "M-18 168h220M35 108v110M95 108v124M155 108v110",
  },
  surprised: { dark: EYES + oval(100, 175, 48, 62), lines: "M-35 -110q45-40 90 0M145 -110q45-40 85 0" },
  sad: { dark: EYES, lines: "M10 205q90-100 180 0M-45 -85l90-35M155 -120l80 35" },
  angry: { dark: EYES, lines: "M15 190q85-50 170 0M-50 -120l115 55M140 -65l100-55" },
  asleep: { dark: oval(100, 175, 22, 18), lines: "M-40 -30q50 55 100 0M145 -30q45 55 90 0" },
};

const HAIR = "M-300 112A320 320 0 0 1 232 -220Q40 -150 -110 -190Q-120 -20 -215 10Q-235 90 -300 112z";

function paint(context: CanvasRenderingContext2D, shape: string, fill?: string): void {
  const path = new Path2D(shape);
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  context.stroke(path);
}

/** Draws the head around the origin. */
export function drawHead(context: CanvasRenderingContext2D, face: number): void {
  const { lines, dark, white } = FEATURES[FACES[face] ?? "happy"];
  context.strokeStyle = OUTLINE;
  context.lineWidth = OUTLINE_WIDTH;
  context.lineCap = "round";
  context.lineJoin = "round";
  paint(context, oval(0, 0, HEAD_RADIUS, HEAD_RADIUS), WOOD);
  paint(context, "M295 -15q105 20 85 70q-15 35-90 25", WOOD);
  paint(context, HAIR, "#8f5a2e");
  context.fillStyle = "#f0a07e";
  context.fill(new Path2D(oval(-105, 95, 52, 42)));
  context.lineWidth = OUTLINE_WIDTH * 0.85;
  if (white) paint(context, white, "#fff");
  if (dark) paint(context, dark, OUTLINE);
  paint(context, lines);
}
