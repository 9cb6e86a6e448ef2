// What is done for older browsers, as far as today's Chromium can show it. engines.spec.js runs in the real ones.
import { performing } from "./support/activity.js";
import { beginBuilding, layStick } from "./support/leglos.js";
import { differencesFromNative, pretendToBeOld } from "./support/old-styles.js";
import { CHILDS_PHONE, expect, expectAccessible, SCREENS, test } from "./support/players.js";

const MEASURED = '[style*="-cqw"]';
const notice = (page) => page.locator("#no-start");

async function expectNativeBoxes(page) {
  // The timer gets narrower after its first second.
  await expect(page.locator(".sand-timer-digits")).not.toContainText("10:00");
  await pretendToBeOld(page);
  for (const viewport of [CHILDS_PHONE, SCREENS.sideways, SCREENS.tv]) {
    await page.setViewportSize(viewport);
    expect(await differencesFromNative(page), `at ${viewport.width} px`).toEqual([]);
  }
}

test("the table and all around it lie where native container queries put them", async ({ table }) => {
  const { artist } = await beginBuilding(table);
  await layStick(artist);
  await expectNativeBoxes(artist);
});

test("the paper and all around it lie where native container queries put them", async ({ table }) => {
  const { page } = await performing(table, "draw");
  await expectNativeBoxes(page);
});

test("a container right inside another takes its size from the outer one", async ({ table, server }) => {
  const page = await table.openAs(await server.createRoom("leglos"));
  await pretendToBeOld(page);
  await page.locator(".top-bar").getByRole("button", { name: "How to play" }).tap();
  await expect(page.locator(".guide .wood-tile").first()).toBeVisible();
  expect(await differencesFromNative(page)).toEqual([]);
});

test("only an old browser fetches the lowered styles, and has its queries answered", async ({
  table,
  server,
}) => {
  const page = await table.openAs(await server.createRoom("leglos"));
  const extras = () =>
    page.evaluate(
      () => performance.getEntries().filter(({ name }) => /lowered|style-queries/.test(name)).length,
    );
  expect(await extras()).toBe(0);
  await expect(page.locator(MEASURED)).toHaveCount(0);
  await pretendToBeOld(page);
  expect(await extras()).toBe(2);
  await expect(page.locator(MEASURED).first()).toBeAttached();
});

test("a browser below the floor is told so at once, in both languages", async ({ table }) => {
  const page = await table.device({ screen: "small" });
  await page.addInitScript(() => delete window.HTMLDialogElement);
  await page.goto(".");
  await expect(notice(page)).toContainText(/is too old\..*ist zu alt\./s, { useInnerText: true });
  await expect(notice(page)).toHaveCSS("animation-name", "none");
  await expect(page.locator("#app")).toBeEmpty();
  await expectAccessible(page);
});

test("a script that can't be parsed leaves a notice, which a good start never shows", async ({ table }) => {
  const page = await table.open("");
  await expect(page.locator(".start")).toBeVisible();
  await expect(notice(page)).toHaveCount(0);

  await page.route("**/assets/main-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "a |> b" }),
  );
  await page.reload();
  // Even with reduced motion it waits, or it would flash at every start.
  await expect(notice(page)).toHaveCSS("animation-duration", "3s");
  await page.evaluate(() => document.getAnimations()[0]?.finish());
  await expect(notice(page)).toBeVisible();
  await expect(notice(page)).toContainText(/may be too old.*vielleicht zu alt/s, { useInnerText: true });
  expect(table.faults.splice(0)).toHaveLength(1);
});
