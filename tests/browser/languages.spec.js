import { directionOf, languageCodes, readTexts } from "../../scripts/web/texts.mjs";
import { allStyles } from "./support/all-styles.js";
import { leglosPlayed } from "./support/played.js";
import { expect, test } from "./support/players.js";
import { seatChip } from "./support/room.js";

/** Another script needs a font of its own beside the Latin one. */
const firstVisitBytes = (code) => (new Intl.Locale(code).maximize().script === "Latn" ? 150_000 : 200_000);

/** Runs in the page. Returns what moves, or changes its colour, once the styles of all screens are there. */
async function changesWithAllStyles(href) {
  const elements = [...document.querySelectorAll("#app *:not(svg *)")];
  const looks = () =>
    elements.map((one) => `${one.offsetWidth} ${one.offsetHeight} ${getComputedStyle(one).background}`);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  await new Promise((onload) => document.head.append(Object.assign(link, { onload })));
  const after = looks();
  link.remove();
  const before = looks();
  return elements
    .filter((_, index) => before[index] !== after[index])
    .map((one) => one.getAttribute("class"));
}

for (const code of languageCodes()) {
  const texts = readTexts(code);

  test(`a first visit in ${code}, up to a playable lobby, stays within its size`, async ({ table }) => {
    const page = await table.device({ locale: code });
    const network = await page.context().newCDPSession(page);
    let bytes = 0;
    network.on("Network.loadingFinished", ({ encodedDataLength }) => {
      bytes += encodedDataLength;
    });
    await network.send("Network.enable");
    await page.goto(".");
    const game = page.getByRole("region", { name: texts["activity.name"] });
    await game.getByRole("button", { name: texts["start.create"] }).click();
    await page.locator(".player-fields input").fill("Fox");
    await page.keyboard.press("Enter");
    await expect(page.locator(".player-fields")).toBeHidden();
    await expect(page.getByRole("group", { name: texts["ui.timer"] })).toBeVisible();
    await page.waitForFunction(
      () => document.fonts.status === "loaded" && [...document.images].every((image) => image.complete),
    );
    console.log(`First visit in ${code}: ${bytes} bytes on the wire`);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(firstVisitBytes(code));
    await expect(page.locator("html")).toHaveAttribute("dir", directionOf(code));
  });
}

test("from right to left, a cube stands at the left end of its run", async ({ table }) => {
  const { code, host } = await leglosPlayed(table);
  const page = await table.openAs({ code, token: host.token }, { locale: "ar" });
  const run = page.locator(".leglos-lane-run").first();
  await expect(async () => {
    const [bar, cube] = [await run.boundingBox(), await run.locator("svg").boundingBox()];
    expect(bar.width).toBeGreaterThan(cube.width * 2);
    expect(Math.abs(cube.x - bar.x)).toBeLessThan(cube.width);
  }).toPass();
});

test("the first screens have all their styles, and an input method's Enter sends nothing", async ({
  table,
}) => {
  const page = await table.open("");
  await expect(page.getByLabel("Got a room code?")).toBeVisible();
  expect(await page.evaluate(changesWithAllStyles, allStyles())).toEqual([]);
  for (const game of ["leglos", "activity"]) {
    await page.goto(`r/${(await table.server.createRoom(game)).code}`);
    const name = page.locator(".player-fields input");
    await name.fill("Fox");
    const keyboard = await page.context().newCDPSession(page);
    const enter = { type: "keyDown", key: "Enter", text: "\r", windowsVirtualKeyCode: 229 };
    await keyboard.send("Input.dispatchKeyEvent", enter);
    await name.fill("Owl");
    await name.press("Enter");
    await expect(seatChip(page, "Owl")).toBeVisible();
    await page.waitForLoadState("networkidle");
    expect(await page.evaluate(changesWithAllStyles, allStyles())).toEqual([]);
  }
});
