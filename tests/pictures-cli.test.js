// `sandglass pictures guess`, through the real program.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

const PROGRAM = process.env.SANDGLASS_PROGRAM ?? join(import.meta.dirname, "../build/sandglass");
const PICTURES = ["cat", "sun", "fish", "house", "sailboat", "bicycle", "ladder", "snowman-without-snow"];

const piece = (kind, x, y, angle = 0) => ({ kind, x, y, angle });

function ask(question, verbs = ["guess"]) {
  const input = typeof question === "string" ? question : JSON.stringify(question);
  return spawnSync(PROGRAM, ["pictures", ...verbs], { input, encoding: "utf8" });
}

function ranking(table) {
  const { status, stdout } = ask({ pictures: PICTURES, table });
  assert.equal(status, 0);
  return stdout.trimEnd().split("\n");
}

test("it prints every picture once, the likeliest first", () => {
  const rails = [500, 1100].map((x) => piece("long_stick", x, 800, 270));
  const rungs = [400, 680, 960, 1240].map((y) => piece("short_stick", 800, y, 180));
  const ranked = ranking([...rails, ...rungs]);
  assert.equal(ranked[0], "ladder");
  assert.deepEqual([...ranked].sort(), [...PICTURES].sort());
});

test("an empty table keeps the given order", () => {
  assert.deepEqual(ranking([]), PICTURES);
});

test("all pieces on one spot are still ranked", () => {
  for (const kind of ["small_disk", "long_stick"]) {
    assert.equal(ranking(Array(33).fill(piece(kind, 4000, 3000))).length, PICTURES.length);
  }
});

test("bad input gives status 1 and one line that names the cause", () => {
  const cases = [
    [{ pictures: ["sun", "teleporter"], table: [] }, /unknown picture: teleporter/],
    [{ pictures: [7], table: [] }, /list of names/],
    [{ pictures: PICTURES }, /table/],
    [{ pictures: PICTURES, table: [piece("cube", 1, 1)] }, /kind/],
    [{ pictures: PICTURES, table: [piece("long_stick", 1, 1, 360)] }, /angle/],
    [{ pictures: PICTURES, table: Array(34).fill(piece("small_disk", 1, 1)) }, /table/],
    ["[]", /JSON object/],
    ["{", /isn't JSON/],
  ];
  for (const [question, cause] of cases) {
    const { status, stdout, stderr } = ask(question);
    assert.deepEqual([status, stdout, stderr.trimEnd().split("\n").length], [1, "", 1]);
    assert.match(stderr, cause);
  }
});

test("it explains itself", () => {
  assert.match(ask("", ["--help"]).stdout, /^Usage: sandglass pictures guess/);
  assert.equal(ask("", []).status, 2);
});
