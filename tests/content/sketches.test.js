// The sketches that a computer draws. scripts/sketches/sheets.mjs shows what they look like.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CONCEPTS } from "../../scripts/deck.mjs";
import { readSketches, SIZE } from "../../scripts/sketches/strokes.mjs";

const MAX_STROKES = 20;
const sketches = readSketches();

test("every thing that a concept names has a sketch", () => {
  const things = CONCEPTS.map(({ drawing }) => drawing).filter(Boolean);
  assert.deepEqual(
    things.filter((thing) => !sketches.has(thing)),
    [],
  );
});

test("a sketch is a few strokes that fill the square and stay inside it", () => {
  for (const [thing, strokes] of sketches) {
    const numbers = strokes.flat(2);
    assert.ok(strokes.length <= MAX_STROKES, thing);
    assert.ok(numbers.every(Number.isInteger), thing);
    assert.deepEqual([Math.abs(Math.min(...numbers)), Math.max(...numbers)], [0, SIZE], thing);
  }
});
