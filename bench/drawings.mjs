// How well the computer guesses the drawings that training held out, clean and with what children add:
// drawings.mjs FILE, a simplified Quick, Draw! file (*.ndjson.gz).
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { readThings } from "../scripts/deck.mjs";
import { CLUTTER, placed, seededRandom } from "../tests/support/clutter.js";
import { linesOf, measure } from "./guessing.mjs";

// As in scripts/training/drawings.py.
const isHeldOut = (/** @type {string} */ key) => (BigInt(key) / 4096n) % 9n === 0n;

const terms = Object.fromEntries(readThings("en").map(({ drawing, term }) => [drawing, term]));
/** @type {{word: string, key_id: string, drawing: number[][][]}[]} */
const drawings = linesOf(`${gunzipSync(readFileSync(process.argv[2]))}`)
  .map((line) => JSON.parse(line))
  .filter(({ word, key_id }) => terms[word] && isHeldOut(key_id));

/** As it was when half of its points were down. */
function halfDone(/** @type {number[][]} */ strokes) {
  let left = 2 * Math.ceil(strokes.flat().length / 4);
  return strokes.map((stroke) => {
    const done = stroke.slice(0, left);
    left -= done.length;
    return done;
  });
}

for (const [name, change] of Object.entries({ ...CLUTTER, "half done": halfDone })) {
  const random = seededRandom();
  const questions = drawings.map(({ word, drawing }) => {
    const strokes = placed(
      drawing.map(([xs, ys]) => xs.flatMap((x, i) => [x, ys[i]])),
      random,
    );
    return { term: terms[word], line: JSON.stringify({ strokes: change(strokes, random) }) };
  });
  console.log(`${name}: ${measure("drawings", "en", questions)}`);
}
