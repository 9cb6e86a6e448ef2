// What children put on the paper beside the thing itself. A stroke is x, y, x, y, ... on 4000 × 3000.

/** @typedef {number[][]} Strokes */
/** @typedef {(low: number, high: number) => number} Random */
/** @typedef {(strokes: Strokes, random: Random) => Strokes} Clutter */

const PAPER = [4000, 3000];

/** @returns {Random} */
export function seededRandom() {
  let state = 1;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
  };
}

function boxOf(/** @type {Strokes} */ strokes) {
  const [xs, ys] = [0, 1].map((axis) => strokes.flat().filter((_, i) => i % 2 === axis));
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

const onPaper = (/** @type {number[]} */ stroke) =>
  stroke.map((value, i) => Math.round(Math.min(Math.max(value, 0), PAPER[i % 2])));

/** Between 1,000 and 2,400 in size, and somewhere near the middle. */
export function placed(/** @type {Strokes} */ strokes, /** @type {Random} */ random) {
  const { left, top, right, bottom } = boxOf(strokes);
  const scale = random(1000, 2400) / Math.max(right - left, bottom - top, 1);
  const from = [(left + right) / 2, (top + bottom) / 2];
  const to = [random(1700, 2300), random(1400, 1600)];
  return strokes.map((stroke) =>
    onPaper(stroke.map((value, i) => to[i % 2] + (value - from[i % 2]) * scale)),
  );
}

/** A shaky line through the corners. */
function shaky(/** @type {number[][]} */ corners, /** @type {Random} */ random) {
  const points = corners.slice(1).flatMap((to, i) => {
    const from = corners[i];
    return [0, 0.25, 0.5, 0.75, 1].flatMap((along) =>
      to.map((end, axis) => from[axis] + (end - from[axis]) * along),
    );
  });
  return onPaper(points.map((value) => value + random(-30, 30)));
}

/** @type {Clutter} */
function dot(strokes, random) {
  return [
    ...strokes,
    onPaper(PAPER.map((size) => (random(0, 1) < 0.5 ? random(0, 300) : size - random(0, 300)))),
  ];
}

/** @type {Clutter} */
function marks(strokes, random) {
  const mark = () => {
    const start = PAPER.map((size) => random(0, size));
    return onPaper([...start, ...start.map((value) => value + random(-120, 120))]);
  };
  return [mark(), ...strokes, mark(), mark()];
}

/** @type {Clutter} */
function ground(strokes, random) {
  const { left, right, bottom } = boxOf(strokes);
  const ends = [random(0, left - 200), random(right + 200, PAPER[0])];
  const corners = ends.map((x) => [x, bottom + random(-40, 100)]);
  return [shaky(corners, random), ...strokes];
}

/** In one go, or side by side. @type {Clutter} */
function frame(strokes, random) {
  const box = boxOf(strokes);
  const [left, top] = [box.left, box.top].map((edge) => random(30, edge - 150));
  const [right, bottom] = [box.right, box.bottom].map((edge, axis) => random(edge + 150, PAPER[axis] - 30));
  const corners = [left, right, right, left, left].map((x, i) => [x, i === 2 || i === 3 ? bottom : top]);
  const sides = random(0, 1) < 0.5 ? [corners] : [0, 1, 2, 3].map((i) => corners.slice(i, i + 2));
  return [...strokes, ...sides.map((side) => shaky(side, random))];
}

/** Whole, or a quarter that the paper's edges cut off. @type {Clutter} */
function sun(strokes, random) {
  const isWhole = random(0, 1) < 0.5;
  const radius = isWhole ? random(120, 230) : random(300, 500);
  const centre = isWhole ? 1.9 * radius : 0;
  const isLeft = random(0, 1) < 0.5;
  const at = (/** @type {number} */ share, /** @type {number} */ reach) => {
    const angle = share * Math.PI * (isWhole ? 2 : 0.5);
    const x = centre + reach * radius * Math.cos(angle);
    return [isLeft ? x : PAPER[0] - x, centre + reach * radius * Math.sin(angle)];
  };
  const disk = Array.from({ length: 17 }, (_, i) => at(i / 16, 1)).flat();
  const rays = Array.from({ length: 7 }, (_, i) => [1.15, 1.8].flatMap((reach) => at((i + 0.5) / 7, reach)));
  return [...strokes, ...[disk, ...rays].map(onPaper)];
}

/** @type {Record<string, Clutter>} */
export const CLUTTER = {
  clean: (strokes) => strokes,
  "a dot in a corner": dot,
  "three stray marks": marks,
  "a ground line": ground,
  "a frame": frame,
  "a sun in a corner": sun,
  "ground, sun and dot": (strokes, random) => dot(sun(ground(strokes, random), random), random),
};
