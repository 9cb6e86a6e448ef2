// Turns the model-written sketches in paths.tsv into strokes of straight lines.
// A sketch is SVG path data on a square of about 100, drawn in the order written, with one more
// command: "O x y radius" is a circle, and "O x y across down" an ellipse with those radii.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pointsOnPath } from "points-on-path";

/** @typedef {[x: number, y: number][]} Stroke */

/** Coordinates run from 0 to this, as SKETCH_SIZE in hand.c expects. */
export const SIZE = 240;
// How finely curves are split, before needless points are dropped.
const CURVE_TOLERANCE = 0.15;
// How far a line may stray from its curve, in the path's units. With more, wheels get corners.
const LINE_TOLERANCE = 0.35;

function expandEllipses(/** @type {string} */ path) {
  return path.replace(/O([^A-Za-z]+)/g, (_, numbers) => {
    const [x, y, across, down = across] = numbers.trim().split(" ").map(Number);
    const halfTo = `A${across} ${down} 0 0 0 ${x}`;
    return `M${x} ${y - down}${halfTo} ${y + down}${halfTo} ${y - down}`;
  });
}

/** @returns {Stroke[]} The strokes in whole numbers, centred in the square and filling it. */
function fit(/** @type {Stroke[]} */ strokes) {
  const [across, down] = [0, 1].map((axis) => {
    const values = strokes.flat().map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, length: most - least };
  });
  const scale = SIZE / Math.max(across.length, down.length);
  const place = (/** @type {number} */ offset) => Math.round(SIZE / 2 + offset * scale);
  return strokes.map((stroke) => stroke.map(([x, y]) => [place(x - across.middle), place(y - down.middle)]));
}

/** @returns {Map<string, string>} Each thing's path, in plain SVG. */
export function readPaths() {
  const table = readFileSync(join(import.meta.dirname, "paths.tsv"), "utf8");
  const rows = table
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split("\t"));
  return new Map(rows.map(([thing, path]) => [thing, expandEllipses(path)]));
}

/** @returns {Map<string, Stroke[]>} Each thing's strokes. */
export function readSketches() {
  const sketches = new Map();
  for (const [thing, path] of readPaths()) {
    try {
      sketches.set(thing, fit(pointsOnPath(path, CURVE_TOLERANCE, LINE_TOLERANCE)));
    } catch (cause) {
      throw new Error(`The path of "${thing}" in paths.tsv can't be read.`, { cause });
    }
  }
  return sketches;
}
