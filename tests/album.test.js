// Which pictures the album asks for, and what they earn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readThings } from "../scripts/deck.mjs";
import { commonThings, sketchPictures } from "../scripts/web/sketch-pictures.mjs";
import { languageCodes } from "../scripts/web/texts.mjs";
import { clientModule } from "./program/support/client-module.js";

const { dayOf, picturesOfDay, picturesToCollect } = await clientModule("web/src/album/picks.ts");
const { starsFor } = await clientModule("web/src/games/star-rating.ts");
const { sketchOf } = await clientModule("web/src/games/activity/pictures/sketch.ts");
const THINGS = commonThings();

test("a date has five pictures from morning to night, and a month repeats few", () => {
  assert.equal(dayOf(new Date(2027, 2, 28, 0, 1)), dayOf(new Date(2027, 2, 28, 23, 59)));
  const days = Array.from({ length: 400 }, (_, day) => picturesOfDay(THINGS, 20_800 + day, 5));
  assert.ok(days.every((five) => new Set(five).size === 5));
  assert.equal(new Set(days.flat()).size, THINGS.length);
  assert.ok(new Set(days.slice(0, 30).flat()).size > 100);
  assert.deepEqual(picturesOfDay([...THINGS].reverse(), 20_800, 5), days[0]);
});

test("a sprint asks first for what the album lacks", () => {
  const five = picturesToCollect(THINGS, new Set(THINGS.slice(2)), 5);
  assert.deepEqual([five.slice(0, 2).sort(), new Set(five).size], [THINGS.slice(0, 2), 5]);
});

test("each place has a picture of its own", () => {
  const pictures = sketchPictures();
  for (const code of languageCodes()) {
    const shown = readThings(code).map(({ drawing }) => pictures.get(sketchOf(drawing)));
    assert.equal(new Set(shown.filter(Boolean)).size, shown.length, code);
  }
});

test("fewer pieces earn more stars", () => {
  assert.deepEqual(
    [1, 4, 5, 7, 8, 20].map((count) => starsFor(Array(count))),
    [3, 3, 2, 2, 1, 1],
  );
});
