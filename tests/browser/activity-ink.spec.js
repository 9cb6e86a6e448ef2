// Drawing and the puppet: the tools, the same picture everywhere, and nothing lost on the way.
import { expectInk, inkOn, paper, performing, press, typeLine } from "./support/activity.js";
import { expect, SCREENS, test } from "./support/players.js";
import { takeOver } from "./support/room.js";
import { Finger, mouseSwipe } from "./support/touch.js";

/** The performer and a teammate, each in a browser. */
async function onPaper(table, mode, viewerOptions) {
  const { page: artist, mate, ...room } = await performing(table, mode);
  const viewer = await takeOver(table, mate, viewerOptions);
  await expect(paper(viewer)).toBeVisible();
  return { ...room, artist, viewer };
}

/** What the server holds, by stroke number. A stroke that arrived twice would show as too long. */
async function storedStrokes(bot) {
  const strokes = [];
  let synced = false;
  const collect = ({ type, stroke, points }) => {
    if (type === "ink") strokes[stroke] = [...(strokes[stroke] ?? []), ...points];
    synced ||= type === "ink_synced";
  };
  bot.on("message", collect).send({ type: "get_ink" });
  await bot.until(() => synced);
  bot.off("message", collect);
  return strokes;
}

test("a drawing matches within 1% between a phone and a TV, and the tools work", async ({ table }) => {
  const { artist, viewer } = await onPaper(table, "draw", { screen: "tv" });
  const finger = await Finger.on(artist);
  await finger.land([400, 2400]);
  for (const corner of [
    [2000, 300],
    [3600, 2400],
    [400, 2400],
  ])
    await finger.slideTo(corner);
  await finger.lift();
  const triangle = { left: 0.1, top: 0.1, right: 0.9, bottom: 0.8 };
  await expectInk(artist, triangle);
  await expectInk(viewer, await inkOn(artist), 0.01);

  await press(artist, "Red");
  await press(artist, "Thick line");
  await finger.tap([2000, 2850]);
  await expectInk(viewer, { bottom: 0.97 });
  await press(artist, "Eraser");
  await finger.tap([2000, 2850]);
  await expectInk(viewer, triangle);
  await press(artist, "Clear the paper");
  await expectInk(viewer, { cover: 0 }, 0);
  await press(artist, "Undo");
  await expectInk(viewer, triangle);
  await press(artist, "Undo");
  await expectInk(viewer, { bottom: 0.97 });

  const before = await inkOn(artist);
  await press(artist, "Blue");
  await artist.reload();
  await expectInk(artist, before, 0.005);
  await expect(artist.locator('.act-tool[aria-pressed="true"]')).toHaveCount(2);
  for (const name of ["Blue", "Thick line"])
    await expect(artist.getByRole("button", { name })).toHaveAttribute("aria-pressed", "true");
  await paper(artist).focus();
  for (const key of ["Space", ...Array(8).fill("Shift+ArrowRight"), "Space"])
    await artist.keyboard.press(key);
  await expectInk(viewer, { right: 0.98 });
});

test("a resting thumb leaves no ink, and neither blocks the finger nor the tools", async ({ table }) => {
  const { page, rival } = await performing(table, "draw");
  const [thumb, finger] = [await Finger.on(page), await Finger.on(page)];
  await page.evaluate(() => addEventListener("touchmove", (event) => Object.assign(window, { slid: event })));
  await thumb.land([200, 2800]);
  await thumb.slideBy(4, 3);
  await finger.swipe([1000, 1000], [3000, 1000]);
  expect(await page.evaluate(() => window.slid.defaultPrevented), "kept from Scribble").toBe(true);
  await finger.tapOn(page.getByRole("button", { name: "Red" }));
  await expect(page.getByRole("button", { name: "Red" })).toHaveAttribute("aria-pressed", "true");
  await finger.tap([2000, 1500]);
  await thumb.lift();
  // Nor does a thumb that rests on a button press it.
  await thumb.landOn(page.getByRole("button", { name: "Clear the paper" }));
  await thumb.lift(1500);
  await finger.swipe([1000, 2000], [3000, 2000]);
  await expect.poll(async () => (await storedStrokes(rival)).length).toBe(3);
  await expectInk(page, { left: 0.25, right: 0.75, top: 0.33, bottom: 0.67 });

  // One that slides as it lands leaves a mark only until the finger draws.
  await thumb.land([200, 2800]);
  await thumb.slideBy(16, 0);
  thumb.rest(400);
  await finger.swipe([1000, 300], [3000, 300]);
  await thumb.lift();
  await expectInk(page, { left: 0.25, top: 0.1, bottom: 0.67 });
});

test("a server that is killed in mid-stroke, and a pause, lose no stroke", async ({ table, server }) => {
  const { code, host, artist, viewer } = await onPaper(table, "draw");
  const finger = await Finger.on(artist);
  await finger.swipe([400, 300], [3600, 300]);
  await finger.land([400, 900]);
  await finger.slideTo([2000, 900]);
  await expectInk(viewer, { bottom: 0.3 });
  await server.kill();
  await finger.slideTo([3600, 900]);
  await finger.lift();
  // More strokes than the server takes in one burst.
  await paper(artist).evaluate((sheet) => {
    for (let press = 0; press < 260; press++) {
      sheet.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    }
  });
  await finger.swipe([400, 2100], [3600, 2100]);

  await server.run();
  const back = await table.bot({ code, token: host.token });
  await expect(artist.locator(".pause")).toBeVisible();
  await back.command("resume");
  await expectInk(viewer, { bottom: 0.7, right: 0.9 });

  await expect(artist.locator(".pause")).toBeHidden();
  await finger.land([400, 2700]);
  await Promise.all([finger.slideTo([3600, 2700]), back.command("pause")]);
  await finger.lift();
  await back.command("resume");
  await expectInk(viewer, { bottom: 0.9 });
  await expectInk(viewer, await inkOn(artist), 0.005);
  const lengths = async () => (await storedStrokes(back)).map((points) => points.length / 2);
  await expect.poll(async () => (await lengths()).slice(0, -1)).toEqual([7, 13, ...Array(130).fill(1), 7]);
});

test("the puppet follows fingers and keys, and stands the same after a reload", async ({ table }) => {
  const { artist, viewer, rival } = await onPaper(table, "act");
  const finger = await Finger.on(artist);
  await finger.swipe([2560, 1960], [2900, 1200]);
  await expectInk(viewer, { right: 0.76 });
  await press(artist, "Turn round");
  await expectInk(viewer, { left: 0.24 });
  const sad = rival.until(() => rival.face === 3);
  rival.prependListener("message", ({ tool, color }) =>
    Object.assign(rival, tool === "pose" && { face: color }),
  );
  await press(artist, "Sad");
  await sad;

  await artist.reload();
  await expect(artist.getByRole("button", { name: "Sad" })).toHaveAttribute("aria-pressed", "true");
  await paper(artist).focus();
  for (const key of ["Space", "Space", "Space", "Shift+ArrowLeft", "Shift+ArrowLeft"]) {
    await artist.keyboard.press(key);
  }
  await expectInk(viewer, { left: 0.12 });
});

test("the keyboard on a phone leaves the drawing and the field in sight", async ({ table }) => {
  const { viewer } = await onPaper(table, "draw");
  await viewer.locator(".act-line input").tap();
  // Safari keeps the page's size and shrinks only the visual viewport, which no emulation offers.
  for (const [screen, height] of [
    [SCREENS.phone, 440],
    [SCREENS.small, 260],
    [SCREENS.sideways, 170],
  ]) {
    await viewer.setViewportSize(screen);
    await viewer.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, height);
    for (const part of [paper(viewer), viewer.locator(".act-line")]) {
      const bottom = () => part.evaluate((element) => element.getBoundingClientRect().bottom);
      await expect.poll(bottom).toBeLessThanOrEqual(height);
    }
    expect((await paper(viewer).boundingBox()).height).toBeGreaterThan(height * 0.45);
  }
});

test("a turn is drawn with a mouse and guessed by typing @firefox", async ({ table }) => {
  const { artist, viewer } = await onPaper(table, "draw");
  await mouseSwipe(artist, [800, 600], [3200, 2400]);
  await expectInk(viewer, { left: 0.2, top: 0.2, right: 0.8, bottom: 0.8 });
  await typeLine(viewer, "snowman");
  await expect(artist.locator(".act h2")).toContainText("got it!");
  await press(artist, "Next turn");
  await expect(viewer.locator(".act h2")).toContainText("draws next");
});
