// Checks a screen at every size, and puts its pictures side by side in build/tour/.
// The short form checks the smallest size, without pictures and without axe.
import { findClippedText } from "../../browser/support/clipping.js";
import { SHORT } from "../../browser/support/length.js";
import { expect, expectAccessible, SCREENS } from "../../browser/support/players.js";
import { LANGUAGE } from "./cast.js";

/** What a browser leaves of a school laptop's 1366 × 768. */
const LAPTOP = { width: 1366, height: 657 };
const SIZES = SHORT ? { small: SCREENS.small } : { ...SCREENS, laptop: LAPTOP };
const SHEET = { width: 2300, height: 844 };
const PLACES = {
  small: { left: 0, top: 0, width: 320 },
  phone: { left: 328, top: 0, width: 390 },
  sideways: { left: 726, top: 0, width: 834 },
  laptop: { left: 1568, top: 0, width: 732 },
  tablet: { left: 726, top: 393, width: 600 },
  tv: { left: 1334, top: 393, width: 666 },
};

async function saveSheet(browser, name, pictures) {
  const images = Object.entries(pictures).map(([size, picture]) => {
    const place = Object.entries(PLACES[size]).map(([side, length]) => `${side}:${length}px`);
    const source = `data:image/jpeg;base64,${picture.toString("base64")}`;
    return `<img style="position:absolute;${place.join(";")}" src="${source}">`;
  });
  const sheet = await browser.newPage({ viewport: SHEET });
  await sheet.setContent(`<body style="background:#222">${images.join("")}`);
  await sheet.screenshot({ path: `build/tour/${LANGUAGE}/${name}.png` });
  await sheet.close();
}

/** Runs in the page: waits until what depends on the screen's size has been laid out and loaded. */
async function settle() {
  await document.fonts.ready;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  await Promise.allSettled(
    [...document.images].filter((one) => one.loading !== "lazy").map((one) => one.decode()),
  );
}

/** Runs in the page. A room's code is random, so it gives way to the widest that there can be. */
function widenCode() {
  for (const part of document.querySelectorAll(".top-bar-code .fit-text [dir], .invite-code span")) {
    part.lastChild.data = "W".repeat(part.lastChild.length);
  }
}

/** Runs in the page. A checkbox or a radio button is tapped by its label. */
function findSmallTargets() {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...front.querySelectorAll("button, input, select, a.button")]
    .map((one) => (one.matches("[type=checkbox], [type=radio]") && one.closest("label")) || one)
    .filter((one) => one.offsetWidth > 1 && Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => `${one.className} is ${one.offsetWidth} × ${one.offsetHeight} px`);
}

/** `prepare` runs at each size, for what a change of size would undo. */
export async function look(page, name, prepare) {
  const pictures = {};
  const faults = [];
  for (const [size, viewport] of Object.entries(SIZES).reverse()) {
    await page.setViewportSize(viewport);
    await page.evaluate(widenCode);
    await page.evaluate(settle);
    await prepare?.();
    if (!SHORT) pictures[size] = await page.screenshot({ type: "jpeg", quality: 90 });
    const found = [...(await page.evaluate(findClippedText)), ...(await page.evaluate(findSmallTargets))];
    if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
      found.push("it scrolls");
    faults.push(...[...new Set(found)].map((fault) => `${name} on ${size}: ${fault}`));
  }
  if (!SHORT) await saveSheet(page.context().browser(), name, pictures);
  expect.soft(faults).toEqual([]);
  if (!SHORT) await expectAccessible(page);
}
