import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectFits, test } from "./support/players.js";
import { button, secondsShown } from "./support/room.js";

const PIXELS_PER_MM = 96 / 25.4;
const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] };
const PRINTER_MARGIN_MM = 6;
const TILES = readFileSync(new URL("../../content/pictures/tiles.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t"));

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).click();

/** The PDF has this many pages, all of this paper's size. */
async function expectPdf(page, paper, count) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, ...points]) =>
    points.map((length) => (length * 25.4) / 72),
  );
  expect(sizes).toEqual(Array(count).fill(PAPERS[paper].map((mm) => expect.closeTo(mm, 0))));
}

/** Each element's page number and its box on that page in millimetres, as it is printed. */
async function printedBoxes(page, paper, selector) {
  const screen = page.viewportSize();
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: Math.round(PAPERS[paper][0] * PIXELS_PER_MM), height: 1000 });
  const boxes = await page.locator(selector).evaluateAll(
    (elements, scale) =>
      elements.map((element) => {
        const sheet = element.closest(".print-page");
        const [box, origin] = [element, sheet].map((each) => each.getBoundingClientRect());
        return {
          picture: element.dataset.picture,
          page: [...sheet.parentElement.children].indexOf(sheet) + 1,
          left: (box.left - origin.left) / scale,
          right: (origin.right - box.right) / scale,
          top: (box.top - origin.top) / scale,
          bottom: (box.bottom - origin.top) / scale,
          spills:
            element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1,
        };
      }),
    PIXELS_PER_MM,
  );
  await page.setViewportSize(screen);
  await page.emulateMedia({ media: null });
  return boxes;
}

async function expectNothingCutOff(page, paper) {
  const boxes = await printedBoxes(
    page,
    paper,
    ".print-area, .print-caption, .print-tile, .print-card-line, .print-picture-card",
  );
  const margin = ({ left, right, top, bottom }) => Math.min(left, right, top, PAPERS[paper][1] - bottom);
  expect(boxes.length).toBeGreaterThan(0);
  expect(boxes.filter((box) => box.spills || margin(box) < PRINTER_MARGIN_MM)).toEqual([]);
}

for (const [paper, locale, action, catName] of [
  ["A4", "de-DE", "19 Seiten drucken", "Katze"],
  ["Letter", "en-US", "Print 19 pages", "Cat"],
]) {
  test(`every tile's back lies behind its front on ${paper}`, async ({ table }) => {
    const page = await table.open("print", { screen: "small", locale });
    await expect(button(page, action)).toBeEnabled();
    await expect(page.getByRole("radio", { name: paper })).toBeChecked();
    await expect(page.locator('[data-picture="cat"]')).toHaveText(catName, { ignoreCase: true });
    await expectFits(page);
    const boxes = await printedBoxes(page, paper, ".print-tile");
    expect(boxes).toHaveLength(184);
    const misplaced = TILES.filter((sides) => {
      const [front, back] = sides.map((side) => boxes.find(({ picture }) => picture === side));
      const offsetMm = Math.hypot(front.left - back.right, front.top - back.top);
      return front.page % 2 !== 1 || back.page !== front.page + 1 || offsetMm > 0.1;
    });
    expect(misplaced).toEqual([]);
    await expectNothingCutOff(page, paper);
    await expectPdf(page, paper, 19);
  });
}

test("the Leg los! kit has every piece, and no blank pages when printed on one side", async ({ table }) => {
  const page = await table.open("print", { screen: "tablet" });
  await page.getByRole("switch", { name: /both sides/ }).click();
  await expect(button(page, "Print 14 pages")).toBeEnabled();
  const counts = {
    '.print-drawing [data-kind="long_stick"] rect': 7,
    '.print-drawing [data-kind="short_stick"] rect': 14,
    '.print-drawing [data-kind="large_disk"] rect': 4,
    '.print-drawing [data-kind="small_disk"] rect': 8,
    ".print-cube": 60,
    ".print-number": 20,
    ".print-board b": 16 + 20,
    ".print-blank": 0,
  };
  for (const [selector, count] of Object.entries(counts))
    await expect(page.locator(selector)).toHaveCount(count);
  await page.getByRole("switch", { name: "Tiles" }).click();
  await expectAccessible(page);
  await page.evaluate(() =>
    addEventListener("beforeprint", () => document.body.setAttribute("data-printed", "")),
  );
  await button(page, "Print 6 pages").click();
  await expect(page.locator("body")).toHaveAttribute("data-printed");
});

test("Activity prints all its cards, or a file's", async ({ table }) => {
  const page = await table.open("print", { screen: "tablet", locale: "de-DE" });
  await choose(page, "Activity Junior");
  await expect(button(page, "37 Seiten drucken")).toBeEnabled();
  await expect(page.locator(".print-card")).toHaveCount(487);
  await expect(page.locator(".print-space")).toHaveCount(50 + 26);
  await expectNothingCutOff(page, "A4");

  const pick = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await pick("Begriff;Spielart\nMond;singen");
  await expect(page.getByRole("alert")).toContainText("Zeile 2: „singen“ ist keine Spielart.");
  await button(page, "Schließen").click();
  await expect(page.locator(".print-card")).toHaveCount(487);
  const longest = "W".repeat(60);
  await pick(`Begriff;Art;Punkte\n<b>fett</b>;;\nHüpfen;Pantomime;6\n${longest};;4`);
  await button(page, "3 Begriffe nehmen").click();
  await expect(page.locator(".print-card-line")).toHaveText(["<b>fett</b>4", `${longest}4`, "Hüpfen6"]);
  await expectFits(page);
  await expectAccessible(page);
  await expectNothingCutOff(page, "A4");
  await expectPdf(page, "A4", 5);
});

test("Activity prints topics, and picture cards from one file of all pictures", async ({ table }) => {
  const page = await table.open("print", { screen: "small", locale: "en-GB" });
  const { cards } = await page.evaluate(async () => (await fetch("api/deck/en")).json());
  const chosen = cards.flat().filter(({ topics }) => topics.includes("sport") || topics.includes("clothes"));
  const pictured = chosen.filter(({ picture }) => picture);
  const printed = async (selector) => (await page.locator(selector).allTextContents()).filter(Boolean).sort();

  await choose(page, "Activity Junior");
  await page.getByText("Topics: all").click();
  await page.getByRole("checkbox", { name: "Sport" }).check();
  await page.getByRole("checkbox", { name: "Clothes" }).check();
  await expect(page.getByText("Topics: Sport, Clothes")).toBeVisible();
  const onCards = async () => [...new Set(await printed(".print-card .print-term"))];
  await expect.poll(onCards).toEqual(chosen.map(({ term }) => term).sort());
  await expect(page.locator(".print-card .print-term:empty")).toHaveCount(0);

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await choose(page, "Pictures");
  await expect(button(page, `Print ${4 + Math.ceil(pictured.length / 20)} pages`)).toBeEnabled();
  await expect(page.locator(".print-card")).toHaveCount(0);
  expect(await printed(".print-picture-card .print-term")).toEqual(pictured.map(({ term }) => term).sort());
  await expect(page.locator("[data-term-picture]:not(:empty)")).toHaveCount(pictured.length);
  expect(requests).toEqual([expect.stringContaining("/term-pictures-")]);
  await expectFits(page);
  await expectAccessible(page);
  await expectNothingCutOff(page, "A4");
});

test("the timer runs for any length, pauses, and rings at the end", async ({ table }) => {
  const page = await table.device({ screen: "small" });
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    globalThis.notesHz = [];
    OscillatorNode.prototype.start = function (at) {
      globalThis.notesHz.push(this.frequency.value);
      start.call(this, at);
    };
  });
  await page.clock.install();
  await page.goto("timer");
  const expectSeconds = (seconds) => expect.poll(() => secondsShown(page)).toBe(seconds);
  await expectSeconds(120);
  await expectFits(page);
  await expectAccessible(page);
  await choose(page, "1:00 Activity Junior");
  await expectSeconds(60);
  await page.getByLabel("sec").fill("75");
  await page.keyboard.press("Tab");
  await expectSeconds(135);

  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Start").click();
  // Running, not jumping, leaves the next tick pending, which must not undo the pause.
  await page.clock.runFor(35_000);
  await button(page, "Pause").click();
  await page.clock.fastForward(500_000);
  await expectSeconds(100);
  await button(page, "Go on").click();
  await page.clock.fastForward(100_000);
  await page.clock.resume();
  await expect(page.getByRole("alert")).toHaveText("Time's up!");
  await expect.poll(() => page.evaluate(() => globalThis.notesHz)).toContain(392);
  await page.reload();
  await expectSeconds(135);
});
