import { getStroke } from "perfect-freehand";
import { pointCount, type Stroke } from "./log";
import { brushColor, brushSize } from "./palette";

/** A line is filled in pieces of this many points, so a frame's cost doesn't grow with the line. */
export const PIECE_POINTS = 32;
const OVERLAP_POINTS = 3;
const SPEED_WINDOW_POINTS = 6;
/** A step of this length between two points draws the thinnest line. */
const FAST_STEP_UNITS = 260;
const LONG_STEP_UNITS = 360;
const FILLED_STEP_UNITS = 50;

/** Faster is thinner. It depends on nearby points only, so the pieces of a line join without a step. */
function pressureAt(points: number[], index: number): number {
  const first = Math.max(0, index - SPEED_WINDOW_POINTS);
  let travelled = 0;
  for (let at = first * 2; at < index * 2; at += 2) {
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = points.slice(at, at + 4);
    travelled += Math.hypot(x1 - x0, y1 - y0);
  }
  return 0.6 - 0.4 * Math.min(1, travelled / SPEED_WINDOW_POINTS / FAST_STEP_UNITS);
}

function outlinePath(outline: [number, number][]): Path2D {
  const path = new Path2D();
  outline.forEach(([x, y], index) => {
    const [nextX, nextY] = outline[index + 1] ?? [x, y];
    if (index === 0) path.moveTo(x, y);
    path.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  });
  return path;
}

/** Fills a long step in, since the outline's curves would cut the corners of a few far-apart points. */
function approach(input: number[][], [x = 0, y = 0, pressure = 0]: number[]): void {
  const [fromX = x, fromY = y] = input.at(-1) ?? [];
  const length = Math.hypot(x - fromX, y - fromY);
  const steps = length > LONG_STEP_UNITS ? Math.ceil(length / FILLED_STEP_UNITS) : 1;
  for (let at = 1; at <= steps; at++) {
    input.push([fromX + ((x - fromX) * at) / steps, fromY + ((y - fromY) * at) / steps, pressure]);
  }
}

function piecePath(line: Stroke, piece: number): Path2D {
  const end = Math.min(pointCount(line), (piece + 1) * PIECE_POINTS);
  const input: number[][] = [];
  for (let index = Math.max(0, piece * PIECE_POINTS - OVERLAP_POINTS); index < end; index++) {
    approach(input, [...line.points.slice(index * 2, index * 2 + 2), pressureAt(line.points, index)]);
  }
  const options = { thinning: 0.5, smoothing: 0.4, streamline: 0.1, simulatePressure: false, last: true };
  return outlinePath(getStroke(input, { ...options, size: brushSize(line) }));
}

const cachedPaths = new WeakMap<Stroke, { path: Path2D; end: number }[]>();

export function pieceCount(line: Stroke): number {
  return Math.ceil(pointCount(line) / PIECE_POINTS);
}

/** Fills the pieces from `first` up to `end`. The context is in surface units. */
export function fillLine(context: CanvasRenderingContext2D, line: Stroke, first = 0, end = pieceCount(line)) {
  const paths = cachedPaths.get(line) ?? [];
  cachedPaths.set(line, paths);
  context.fillStyle = brushColor(line);
  for (let piece = first; piece < end; piece++) {
    const pieceEnd = Math.min(pointCount(line), (piece + 1) * PIECE_POINTS);
    const cached = paths[piece];
    const path = cached?.end === pieceEnd ? cached.path : piecePath(line, piece);
    paths[piece] = { path, end: pieceEnd };
    context.fill(path);
  }
}
