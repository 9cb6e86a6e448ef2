import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { findClippedText } from "./clipping.js";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** axe finds no WCAG 2.2 AA violation on the screen as it is now. */
export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};0`);
  const violations = await page.evaluate(
    async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ["violations"] })).violations,
    WCAG_22_AA,
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** Runs in the page. Whatever is wider than its place. */
function findOverflow() {
  const sticksOut = (element) => {
    const { left, right, width } = element.getBoundingClientRect();
    return width > 1 && (left < -1 || right > innerWidth + 1);
  };
  const spills = (element) =>
    element.matches("button, h1, h2, h3, p:not(.sr-only *), .card, .dialog-body") &&
    !element.matches(".sr-only") &&
    element.scrollWidth > element.clientWidth + 1;
  const wide = [
    ...document.querySelectorAll("#app :is(button, a, input, h1, h2, h3, p, .card, .dialog-body)"),
  ]
    .filter((element) => sticksOut(element) || spills(element))
    .map((element) => element.outerHTML.slice(0, 140));
  return document.documentElement.scrollWidth > innerWidth ? ["the page", ...wide] : wide;
}

/** Nothing clips or scrolls sideways. */
export async function expectFits(page) {
  const faults = `[...(${findOverflow})(), ...(${findClippedText})()]`;
  await expect.poll(() => page.evaluate(faults)).toEqual([]);
}
