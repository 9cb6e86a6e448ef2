// The pictures' tiles, names and look-alikes. tests/unit/computer_layouts_test.c checks the layouts.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const ROOT = join(import.meta.dirname, "../..");
const MAX_ROUNDS = 6;
const MAX_TILES = 20;

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const rows = (path, separator) =>
  read(`content/${path}`)
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split(separator));

const tiles = rows("pictures/tiles.tsv", "\t");
const lookalikes = rows("pictures/lookalikes.tsv", "|");
const pictures = tiles.flat();

test("92 tiles show 184 different icons of the package", () => {
  const { icons } = JSON.parse(read("node_modules/@iconify-json/fluent-emoji-flat/icons.json"));
  assert.equal(tiles.length, 92);
  assert.equal(new Set(pictures).size, 184);
  assert.deepEqual(
    [...pictures, ...lookalikes.flat()].filter((name) => !icons[name] || !pictures.includes(name)),
    [],
  );
});

for (const language of readdirSync(join(ROOT, "content/languages"))) {
  test(`each picture has a short name of its own in ${language}`, () => {
    const named = rows(`languages/${language}/pictures.tsv`, "\t");
    assert.deepEqual(named.map(([picture]) => picture).sort(), [...pictures].sort());
    assert.equal(new Set(named.map(([, name]) => name)).size, pictures.length);
    assert.deepEqual(
      named.filter(([, name]) => !name || name.length > (name.includes(" ") ? 17 : 13)),
      [],
    );
  });
}

/** The pictures that one keeps off a board, itself included. */
const barredBy = new Map(
  pictures.map((picture) => [
    picture,
    new Set([...tiles, ...lookalikes].filter((group) => group.includes(picture)).flat()),
  ]),
);

/** Sets of pictures that bar none outside their own set. */
function families() {
  const left = new Set(pictures);
  const found = [];
  for (const first of left) {
    const family = new Set([first]);
    for (const member of family) {
      left.delete(member);
      for (const other of barredBy.get(member)) family.add(other);
    }
    found.push([...family]);
  }
  return found;
}

/** At index n, the most pictures that n members of the family can bar while sharing a board. */
function mostBarred(family, barred = new Set(), chosen = 0, most = []) {
  most[chosen] = Math.max(most[chosen] ?? 0, barred.size);
  for (const [index, picture] of family.entries()) {
    if (!barred.has(picture)) {
      mostBarred(family.slice(index + 1), new Set([...barred, ...barredBy.get(picture)]), chosen + 1, most);
    }
  }
  return most;
}

test("the last tile of the longest game can be dealt, whatever came before", () => {
  let worst = [0];
  for (const most of families().map((family) => mostBarred(family))) {
    const before = worst;
    worst = Array.from({ length: MAX_TILES }, (_, total) =>
      Math.max(...most.map((barred, chosen) => barred + (before[total - chosen] ?? -Infinity))),
    );
  }
  const unseen = pictures.length - (MAX_ROUNDS - 1) * MAX_TILES;
  assert.ok(Math.max(...worst) < unseen, `look-alikes can bar ${Math.max(...worst)} of ${unseen} pictures`);
});
