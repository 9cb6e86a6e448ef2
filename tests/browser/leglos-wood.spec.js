// Laying wood by finger, mouse and keyboard, and what the others see of it.
import {
  button,
  expectPhase,
  Finger,
  mouseSwipe,
  pieces,
  secretNumber,
  startGame,
  takeOver,
  tile,
} from "./support/leglos.js";
import { expect, expectAccessible, test } from "./support/players.js";

/** 1% of the surface's height. */
const TOLERANCE = 30;

async function beginBuilding(table, options) {
  const { code, bots } = await startGame(table, [["Fox"], ["Panda"], ["Frog"]]);
  const artist = await takeOver(table, bots[0], options);
  await button(artist, "Turn the timer").click();
  await expectPhase(artist, "build");
  return { code, artist, watcher: bots[1] };
}

/** Waits until the server has piece `index` there. */
function expectPiece(watcher, index, kind, [x, y], angle) {
  const isThere = (piece) =>
    piece?.kind === kind &&
    Math.hypot(piece.x - x, piece.y - y) <= TOLERANCE &&
    Math.abs(piece.angle - angle) <= 2;
  return watcher.until(({ game }) => isThere(game.table[index]));
}

/** Where each piece is drawn, as shares of the table's width and height. */
function drawnShares(page) {
  return pieces(page).evaluateAll((all) =>
    all.flatMap((piece) => {
      const table = piece.closest(".leglos-table").getBoundingClientRect();
      const { left, right, top, bottom } = piece.querySelector("g g rect").getBoundingClientRect();
      const across = [left, right].map((x) => (x - table.left) / table.width);
      return [...across, ...[top, bottom].map((y) => (y - table.top) / table.height)];
    }),
  );
}

test("a finger lays, slides and turns wood, and a TV shows it within 1%", async ({ table }) => {
  const { code, artist, watcher } = await beginBuilding(table);
  const finger = await Finger.on(artist);

  await finger.swipe([500, 2500], [1700, 2500]);
  await expectPiece(watcher, 0, "long_stick", [1100, 2500], 0);
  // A swipe on from a stick's end is the next stick.
  await finger.swipe([1700, 2500], [1700, 1300]);
  await expectPiece(watcher, 1, "long_stick", [1700, 1900], 270);
  await finger.swipe([2800, 400], [3300, 690]);
  await expectPiece(watcher, 2, "short_stick", [3050, 545], 30);
  await finger.tap([700, 700]);
  await expectPiece(watcher, 3, "large_disk", [700, 700], 0);
  await button(artist, "Small disk, 8 left").tap();
  await finger.tap([760, 660]);
  await expectPiece(watcher, 4, "small_disk", [760, 660], 0);

  // Of two disks the upper one slides, and it can be taken from beside its edge.
  await finger.swipe([760, 660], [2200, 600]);
  await finger.swipe([2400, 600], [2400, 1100]);
  await expectPiece(watcher, 4, "small_disk", [2200, 1100], 0);
  await finger.swipe([1700, 1900], [3000, 2000]);
  await expectPiece(watcher, 1, "long_stick", [3000, 2000], 270);
  await finger.swipe([550, 2500], [710, 2110]);
  await expectPiece(watcher, 0, "long_stick", [1100, 2500], 45);
  // After a rest on its end, a stick turns however far the finger goes.
  await finger.land([3000, 1450]);
  finger.rest(400);
  await finger.slideTo([1500, 2000]);
  await finger.lift();
  await expectPiece(watcher, 1, "long_stick", [3000, 2000], 180);

  await finger.landOn(button(artist, "Short stick, 13 left"));
  await finger.slideTo([3300, 2700]);
  await finger.lift();
  await expectPiece(watcher, 5, "short_stick", [3300, 2700], 0);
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
