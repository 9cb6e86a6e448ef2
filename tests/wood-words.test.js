// The geometry by which a stick picture is put into words.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { LAYOUTS } from "./browser/support/layouts.js";

const [{ text: code }] = buildSync({
  stdin: {
    contents: 'export * from "./outline"; export * from "./placing";',
    resolveDir: "web/src/games/wood/words",
  },
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
const { encloses, placingOf, shapeClosedBy, slantOf } = await import(
  `data:text/javascript,${encodeURIComponent(code)}`
);

const long = (x, y, angle) => ({ kind: "long_stick", x, y, angle });
const short = (x, y, angle) => ({ kind: "short_stick", x, y, angle });
const large = (x, y) => ({ kind: "large_disk", x, y, angle: 0 });
const small = (x, y) => ({ kind: "small_disk", x, y, angle: 0 });

test("a stick's slant is the same from both ends, and a wobble leaves it straight", () => {
  const slants = {
    0: "level",
    8: "level",
    25: "falling",
    70: "falling",
    95: "upright",
    135: "rising",
    175: "level",
  };
  for (const [angle, slant] of Object.entries(slants))
    for (const turn of [0, 180]) assert.equal(slantOf(long(0, 0, Number(angle) + turn)), slant);
});

test("a piece is told by the relation that says most", () => {
  const [floor, wheel] = [long(2000, 2000, 0), large(1000, 1000)];
  for (const [piece, relation, other, touches] of [
    [long(1400, 1400, 90), "above_left", floor, true],
    [short(2000, 2300, 90), "below", floor, true],
    [small(3400, 2000), "right", floor, false],
    [small(200, 1000), "left", wheel, false],
    [small(1000, 600), "above", wheel, true],
    [short(2000, 2000, 90), "crosses", floor],
    [small(1040, 1000), "inside", wheel],
    [long(1300, 1550, 60), "joins", wheel],
  ]) {
    const placing = placingOf(piece, [floor, wheel]);
    assert.deepEqual([placing.relation, placing.other, placing.touches], [relation, other, touches]);
  }
  assert.equal(placingOf(wheel, [small(1000, 1000)]).relation, "around");
  assert.equal(placingOf(wheel, []), null);
});

test("a shape closes with its last stick, and two sticks in a line make one side", () => {
  const walls = [long(1400, 1400, 90), long(2600, 1400, 270), long(2000, 800, 0), short(1700, 2000, 0)];
  assert.equal(shapeClosedBy(walls[3], walls.slice(0, 3)), null);
  const corners = shapeClosedBy(short(2300, 2000, 180), walls);
  assert.equal(corners.length, 4);
  assert.ok(encloses(corners, { x: 2000, y: 1400 }));
  assert.ok(!encloses(corners, { x: 1000, y: 1400 }));
  assert.equal(shapeClosedBy(walls[0], [{ ...walls[0] }]), null);
});

test("every piece but the first of every shipped picture is told by an earlier one", () => {
  for (const { picture, pieces } of LAYOUTS)
    for (let laid = 1; laid < pieces.length; laid++) {
      const before = pieces.slice(0, laid);
      assert.ok(before.includes(placingOf(pieces[laid], before).other), picture);
    }
});
