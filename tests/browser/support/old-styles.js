// Has today's Chromium take the old browsers' styles, and compares them with the styles as they are written.
import { expect } from "@playwright/test";
import { allStyles } from "./all-styles.js";

/** Loads a room's page again, as a browser that knows no container queries. */
export async function pretendToBeOld(page) {
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (condition) => !condition.includes("container") && supports(condition);
  });
  const screen = await page.locator(".room-main > *").first().getAttribute("class");
  await page.reload();
  await expect(page.locator(".room-main > *").first()).toHaveClass(screen);
}

/** Runs in the page. Returns what moves, or changes its size, under the native style sheet. */
async function compareSheets(href) {
  if (document.styleSheets.length < 3) {
    await new Promise((onload) =>
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload }),
      ),
    );
  }
  const [, lowered, native] = document.styleSheets;
  const elements = [...document.querySelectorAll("#app *:not(svg *, .sand-timer *)")];
  async function boxesUnder(chosen) {
    for (const sheet of [native, lowered]) sheet.disabled = sheet !== chosen;
    await document.fonts.load("1em Nunito");
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    return elements.map((element) => element.isConnected && element.getBoundingClientRect());
  }
  const [emulated, real] = [await boxesUnder(lowered), await boxesUnder(native)];
  await boxesUnder(lowered);
  return elements.flatMap((element, index) => {
    const [one, other] = [emulated[index], real[index]];
    const sides = ["x", "y", "width", "height"].filter((side) => Math.abs(one[side] - other[side]) > 0.1);
    return sides.map(
      (side) =>
        `${element.tagName} ${element.getAttribute("class")}: ${side} ${one[side]}, not ${other[side]}`,
    );
  });
}

export const differencesFromNative = (page) => page.evaluate(compareSheets, allStyles());
