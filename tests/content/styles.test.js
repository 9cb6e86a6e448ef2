// Arabic runs right to left, so a style names the start and the end of a line, and not its left and right.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import postcss from "postcss";

const SOURCES = new URL("../../web/src/", import.meta.url);
const SIDE = /\b(left|right)\b/;

function isOneSided({ prop, value }) {
  // A phone's notch does not change sides.
  if (prop.startsWith("--") || value.includes("safe-area-inset-left")) return false;
  const [first, second = first, third = first, fourth = second] = postcss.list.space(value);
  if (/^(margin|padding|inset|border-(width|style|color))$/.test(prop)) return second !== fourth;
  if (prop === "border-radius") return !value.includes("/") && (first !== second || third !== fourth);
  return (
    SIDE.test(prop) ||
    (/^(text-align|float|clear|transform-origin|justify-\w+)$/.test(prop) && SIDE.test(value))
  );
}

function oneSidedIn(css) {
  const found = [];
  postcss.parse(css).walkDecls((declaration) => {
    if (isOneSided(declaration)) found.push(`${declaration.source.start.line}: ${declaration}`);
  });
  return found;
}

test("a one-sided style is told from an even one", () => {
  const oneSided = [
    "left: 0",
    "margin-right: 1em",
    "text-align: left",
    "padding: 0 1em 0 0",
    "border-radius: 1em 0",
  ];
  const even = ["inset-inline-start: 0", "padding: 0 1em 2em", "border-radius: 1em 1em 0 0"];
  assert.deepEqual(
    [...oneSided, ...even].filter((style) => oneSidedIn(`a{${style}}`).length > 0),
    oneSided,
  );
});

test("no style names left or right: what must not be mirrored gets `direction: ltr`", () => {
  const sheets = readdirSync(SOURCES, { recursive: true }).filter((file) => file.endsWith(".css"));
  const found = sheets.flatMap((file) =>
    oneSidedIn(readFileSync(new URL(file, SOURCES), "utf8")).map((fault) => `${file}:${fault}`),
  );
  assert.deepEqual(found, []);
});
