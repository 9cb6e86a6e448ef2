// Laying wood by finger, mouse and keyboard, and what the others see of it.
import {
  beginBuilding,
  button,
  expectPiece,
  Finger,
  mouseSwipe,
  pieces,
  secretNumber,
  takeOver,
  tile,
} from "./support/leglos.js";
import { CHILDS_PHONE, expect, expectAccessible, sitDown, test } from "./support/players.js";

/** Where each piece is drawn, as shares of the table's width and height. */
function drawnShares(page) {
  return pieces(page).evaluateAll((all) =>
    all.flatMap((piece) => {
      const table = piece.closest(".wood-table").getBoundingClientRect();
      const { left, right, top, bottom } = piece.querySelector("g g rect").getBoundingClientRect();
      const across = [left, right].map((x) => (x - table.left) / table.width);
      return [...across, ...[top, bottom].map((y) => (y - table.top) / table.height)];
    }),
  );
}

const handles = (page) => page.locator(".wood-knob");

test("a swipe always lays a stick, from a joint, a middle or after a rest", async ({ table }) => {
  const { artist, watcher } = await beginBuilding(table, { screen: CHILDS_PHONE });
  const finger = await Finger.on(artist, "[data-surface]");
  await finger.swipe([1400, 2100], [2600, 2100]);
  // It lands beside the joint, and stops short.
  await finger.swipe([2660, 2050], [1700, 2600]);
  await finger.land([2000, 2100]);
  finger.rest(2000);
  await finger.slideTo([2000, 1600]);
  await finger.lift();
  await expectPiece(watcher, 2, "short_stick", [2000, 1800], 270);
  await expectPiece(watcher, 1, "long_stick", [2075, 2391], 151);
  await expectPiece(watcher, 0, "long_stick", [2000, 2100], 0);

  // Even a selected stick's end begins the next one, which ends the selection.
  await finger.tap([2000, 1800]);
  await expect(handles(artist)).toHaveCount(3);
  await finger.swipe([2000, 1500], [2600, 1500]);
  await expectPiece(watcher, 3, "short_stick", [2300, 1500], 0);
  await expectPiece(watcher, 2, "short_stick", [2000, 1800], 270);
  await expect(handles(artist)).toHaveCount(0);

  // A square in one go comes back to its start.
  await finger.land([3000, 500]);
  for (const corner of [
    [3600, 500],
    [3600, 1100],
    [3000, 1100],
    [3000, 500],
  ])
    await finger.slideTo(corner, 2);
  await finger.lift();
  await expect(artist.getByRole("alert")).toHaveText("Swipe straight, once for each stick.");
  await expect(pieces(artist)).toHaveCount(4);
});

test("a tap that misses, dismisses or comes twice spends nothing, and heads and eyes are quick", async ({
  table,
}) => {
  const { artist, watcher } = await beginBuilding(table, { screen: CHILDS_PHONE });
  const finger = await Finger.on(artist);
  await finger.swipe([2000, 2600], [2000, 1400]);
  for (const nearMiss of [
    [2200, 2000],
    [2000, 2750],
  ]) {
    await finger.tap(nearMiss);
    await finger.tapAgain();
    await expect(handles(artist)).toHaveCount(3);
    await finger.tap([500, 500]);
    await finger.tapAgain();
    await expect(handles(artist)).toHaveCount(0);
  }
  await finger.tap([2000, 1130]);
  await finger.tapAgain();
  await finger.tapOn(button(artist, "Small disk, 8 left"));
  await finger.tap([1880, 1100]);
  await finger.tap([2120, 1100]);
  await expectPiece(watcher, 3, "small_disk", [2120, 1100]);
  expect(watcher.game.table.map(({ kind }) => kind)).toEqual([
    "long_stick",
    "large_disk",
    "small_disk",
    "small_disk",
  ]);
});

test("a resting thumb neither blocks the finger nor lays wood", async ({ table }) => {
  const { artist, watcher } = await beginBuilding(table, { screen: CHILDS_PHONE });
  const [thumb, finger] = [await Finger.on(artist), await Finger.on(artist)];
  await thumb.land([200, 2800]);
  await thumb.lift(1500);
  // It creeps, and rolls as it lifts.
  await thumb.land([200, 2800]);
  await thumb.slideBy(4, -3);
  await finger.swipe([1400, 2000], [2600, 2000]);
  await finger.tap([2000, 800]);
  await thumb.slideBy(20, -10);
  await thumb.lift();
  // It slides as it lands.
  await thumb.land([200, 2800]);
  await thumb.slideBy(18, 0);
  thumb.rest(400);
  await finger.swipe([1000, 500], [1000, 1100]);
  await thumb.lift();
  // A palm brushes the table in the middle of a swipe.
  await finger.land([3000, 500]);
  await finger.slideTo([3000, 800]);
  await thumb.swipe([3600, 2000], [3600, 2500], 2);
  await finger.slideTo([3000, 1100]);
  await finger.lift();
  await expectPiece(watcher, 3, "short_stick", [3000, 800], 90);
  expect(watcher.game.supply).toEqual({ long_stick: 6, short_stick: 12, large_disk: 3, small_disk: 8 });
});

test("L26: Undo takes back a new piece for three seconds, and a move at any time, even after a reload", async ({
  table,
}) => {
  const { artist, watcher } = await beginBuilding(table, { screen: CHILDS_PHONE });
  const finger = await Finger.on(artist);
  const undo = button(artist, "Undo");
  await finger.swipe([1400, 2000], [2600, 2000]);
  await finger.tap([600, 600]);
  await finger.doubleTap(undo);
  await expect(button(artist, "Large disk, 4 left")).toBeVisible();
  await expect(pieces(artist)).toHaveCount(1);

  await finger.tap([3400, 600]);
  await expect(undo).toBeEnabled();
  await expect(undo).toBeDisabled();
  await undo.tap({ force: true });
  await expect(artist.getByRole("alert")).toContainText("Too late");
  await finger.tap([2000, 2000]);
  await finger.swipe([2000, 2000], [2000, 1000]);
  await expectPiece(watcher, 0, "long_stick", [2000, 1000]);
  await finger.tap([600, 2600]);
  await finger.tap([600, 2600]);
  await watcher.until(({ game }) => game.table.length === 3);
  await watcher.move("guess", { number: ((await secretNumber(artist)) % 16) + 1 });
  await artist.reload();
  await undo.tap();
  await expectPiece(watcher, 0, "long_stick", [2000, 2000]);
  expect(watcher.game.table).toHaveLength(3);
});

test("handles slide, nudge and turn wood, and a TV shows it within 1%", async ({ table }) => {
  const { code, artist, watcher } = await beginBuilding(table);
  const finger = await Finger.on(artist);
  await finger.swipe([500, 2500], [1700, 2500]);
  await finger.swipe([1700, 2500], [1700, 1300]);
  await finger.swipe([2800, 400], [3300, 690]);
  await expectPiece(watcher, 2, "short_stick", [3060, 550], 30);
  await finger.tap([700, 700]);
  await finger.tapOn(button(artist, "Small disk, 8 left"));
  await finger.tap([760, 660]);
  await expectPiece(watcher, 4, "small_disk", [760, 660]);

  // Of two disks, the upper one is selected.
  await finger.tap([760, 660]);
  await finger.swipe([760, 660], [2200, 1100]);
  await expectPiece(watcher, 4, "small_disk", [2200, 1100]);
  finger.rest(600);
  await finger.swipe([2200, 1100], [2240, 1100]);
  await watcher.until(({ game }) => Math.abs(game.table[4].x - 2240) < 5);
  // A knob swings its end round the other.
  await finger.tap([1700, 1900]);
  await finger.landOn(handles(artist).nth(1).locator("circle"));
  await finger.slideTo([3300, 2500]);
  await finger.lift();
  await expectPiece(watcher, 1, "long_stick", [2300, 2500], 0);

  await finger.landOn(button(artist, "Short stick, 13 left"));
  await finger.slideTo([3300, 1700]);
  await finger.lift();
  await expectPiece(watcher, 5, "short_stick", [3300, 1700]);
  expect(watcher.game.supply).toEqual({ long_stick: 5, short_stick: 12, large_disk: 3, small_disk: 7 });

  const tv = await table.open(`r/${code}/tv`, { screen: "tv" });
  await expect(pieces(tv)).toHaveCount(6);
  const [onPhone, onTv] = [await drawnShares(artist), await drawnShares(tv)];
  expect(onPhone).toHaveLength(24);
  expect(Math.max(...onPhone.map((share, index) => Math.abs(share - onTv[index])))).toBeLessThan(0.01);
  await expectAccessible(artist);
  await expectAccessible(tv);
});

test("L20: a piece is sent only when it is let go, and shows before the server answers", async ({
  table,
}) => {
  const { artist, watcher } = await beginBuilding(table);
  // A slow network: the artist's moves wait here until the test lets them through.
  await artist.evaluate(() => {
    const send = WebSocket.prototype.send;
    window.delayed = [];
    WebSocket.prototype.send = function (text) {
      if (JSON.parse(text).id === undefined) send.call(this, text);
      else window.delayed.push(() => send.call(this, text));
    };
  });
  const delayedCount = () => artist.evaluate(() => window.delayed.length);
  const finger = await Finger.on(artist);

  await finger.land([1000, 1000]);
  await finger.slideTo([2200, 1000]);
  await expect(pieces(artist)).toHaveCount(1);
  expect(await delayedCount()).toBe(0);
  await finger.lift();
  await expect(button(artist, "Long stick, 6 left")).toBeVisible();
  await finger.tap([1600, 1000]);
  await finger.swipe([1600, 1000], [1600, 2000]);
  await expect.poll(delayedCount).toBe(2);
  expect(watcher.game.table).toEqual([]);

  await artist.evaluate(() => window.delayed.map((send) => send()));
  await expectPiece(watcher, 0, "long_stick", [1600, 2000], 0);
  await expect(pieces(artist)).toHaveCount(1);
  await expect(button(artist, "Long stick, 6 left")).toBeVisible();
});

test("keyboard and mouse build and guess @firefox", async ({ table }) => {
  const desk = { screen: "tablet", hasTouch: false };
  const { artist, watcher } = await beginBuilding(table, desk);
  const press = async (...keys) => {
    for (const key of keys) await artist.keyboard.press(key);
  };

  await button(artist, "Long stick, 7 left").press("Enter");
  await press("ArrowLeft", "ArrowLeft", "Shift+ArrowUp", "r", "r");
  await expect(artist.locator("#announcements")).toContainText(
    "43% from the left, 49% from the top, 30 degrees",
  );
  await press("Enter");
  await expectPiece(watcher, 0, "long_stick", [1700, 1470], 30);
  await press("2", "Escape", "4", "ArrowDown", "Enter");
  await expectPiece(watcher, 1, "small_disk", [1700, 1620], 0);
  await press("n", "n", "Shift+R", "ArrowRight", "Enter");
  await expectPiece(watcher, 0, "long_stick", [1850, 1470], 15);
  await mouseSwipe(artist, [3000, 500], [3000, 1100]);
  await expectPiece(watcher, 2, "short_stick", [3000, 800], 90);

  const number = await secretNumber(artist);
  const guesser = await takeOver(table, watcher, desk);
  await tile(guesser, number).press("Enter");
  await guesser.locator(".leglos-guess .button-primary").press("Enter");
  await expect(tile(artist, number)).toContainText("guessed by Panda");
  await expect(guesser.locator("#announcements")).toContainText("Panda got it.");
});

test("the lobby's practice table has the whole supply, and runs out", async ({ table }) => {
  const page = await table.openAs(await table.server.createRoom("leglos"));
  await sitDown(page, "Artist");
  await button(page, "Try it out").tap();
  await expect(button(page, "Large disk, 4 left")).toBeVisible();
  const finger = await Finger.on(page);
  for (const x of [400, 1200, 2000, 2800, 3600]) await finger.tap([x, 1500]);
  await expect(button(page, "Large disk, 0 left")).toBeDisabled();
  await expect(button(page, "Small disk, 7 left")).toBeVisible();
  await expectAccessible(page);
  await button(page, "New").tap();
  await expect(pieces(page)).toHaveCount(0);
});
