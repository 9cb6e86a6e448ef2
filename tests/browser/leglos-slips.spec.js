// The artist's buttons under hasty hands, and what everyone is told of a round's course.
import {
  beginBuilding,
  button,
  expectPhase,
  Finger,
  layStick,
  peek,
  secretNumber,
  startGame,
  takeOver,
  tile,
} from "./support/leglos.js";
import { CHILDS_PHONE, expect, test } from "./support/players.js";

const PHONE = { screen: CHILDS_PHONE };
const ALOUD = { guessing: "aloud" };
const cubesOf = ({ game }) => game.attempts.map(({ seats }) => seats);

test("a double tap skips one picture, and a right call survives a second tap, Skip and Pause", async ({
  table,
}) => {
  const { artist, watcher } = await beginBuilding(table, PHONE, ALOUD);
  const finger = await Finger.on(artist);
  const [skip, right] = [button(artist, "Skip"), button(artist, "Panda is right")];
  await finger.doubleTap(skip);
  await expect(artist.locator(".leglos-outcome")).toHaveText("That picture was skipped.");
  await layStick(artist);
  await finger.doubleTap(right);
  await expect(skip).toBeDisabled();
  await expect(skip).toBeEnabled();
  // Even a slow second tap leaves the cube.
  await finger.tapOn(right);

  for (const next of [skip, button(artist, "Pause")]) {
    await layStick(artist);
    await expect(skip).toBeEnabled();
    await right.evaluate(
      async (first, second) => {
        first.click();
        await new Promise(setTimeout);
        second.click();
      },
      await next.elementHandle(),
    );
  }
  await watcher.until(({ room }) => room.paused);
  expect(cubesOf(watcher)).toEqual([[], [1], [1], [1]]);
});

test("L27: aloud, a second caller is added and a wrong tap put right, with no hurry", async ({ table }) => {
  const { artist, watcher } = await beginBuilding(table, PHONE, ALOUD);
  const finger = await Finger.on(artist);
  const press = (name) => finger.tapOn(button(artist, name));
  const expectCubes = (cubes) => expect.poll(() => cubesOf(watcher)).toEqual(cubes);
  await layStick(artist);
  await press("Panda is right");
  await expect(artist.locator(".leglos-outcome")).toContainText("Well done, Panda!");
  await expect(artist.locator(".leglos-outcome")).toBeHidden();
  await press("Frog is right");
  await expectCubes([[1, 2]]);
  await press("Panda is wrong");
  await expectCubes([[2]]);

  const number = await secretNumber(artist);
  await layStick(artist);
  await finger.doubleTap(button(artist, "Panda is wrong"));
  await press("Frog is wrong");
  await expectCubes([[2], []]);
  await press("Frog is out. Undo that");
  await expectCubes([[2]]);
  await expect(artist.getByRole("alert")).toHaveText("The last picture is back!");
  await expect.poll(() => secretNumber(artist)).toBe(number);
  expect(watcher.game.players.map(({ guessed }) => guessed)).toEqual([false, true, false]);

  // With the next picture under way, the tray still leads to the last one.
  await press("Who got the last picture?");
  await button(artist.getByRole("dialog"), "Panda").tap();
  await expectCubes([[2, 1]]);
  expect(watcher.game.phase).toBe("build");
});

test("the cover shows the secret to a hold, and not to a tap, a swipe or a thumb on the edge", async ({
  table,
}) => {
  const { artist } = await beginBuilding(table, PHONE, ALOUD, [["Fox", "Panda", "Frog"]]);
  await artist.evaluate(() => {
    new MutationObserver(() => {
      window.secretShown ||= Boolean(document.querySelector(".leglos-secret"));
    }).observe(document.body, { subtree: true, childList: true });
  });
  const [thumb, finger] = [await Finger.on(artist), await Finger.on(artist)];
  await thumb.land([150, 2800]);
  await Promise.all([finger.land([2000, 1500]), finger.lift()]);
  await Promise.all([finger.land([1400, 1500]), finger.slideTo([2600, 1500], 1)]);
  await artist.waitForTimeout(900);
  await finger.lift();
  expect(await artist.evaluate(() => window.secretShown)).toBeFalsy();
  await peek(artist);
});

test("guessers see the last wrong guess, the wood running out, and why the round ended", async ({
  table,
}) => {
  const { bots } = await startGame(table, [["Fox"], ["Panda"], ["Frog"]]);
  const [fox, , frog] = bots;
  const panda = await takeOver(table, bots[1], PHONE);
  const lay = async (kind, count) => {
    for (let laid = 0; laid < count; laid++) await fox.move("lay", { kind, x: 2000, y: 1500, angle: 0 });
  };
  await fox.move("begin");
  await lay("short_stick", 14);
  const wrong = fox.game.board.find(({ number }) => number !== fox.game.secret.number);
  await frog.move("guess", { number: wrong.number, prompt: fox.game.prompt });
  const finger = await Finger.on(panda);
  await finger.doubleTap(tile(panda, wrong.number));
  await finger.tapOn(tile(panda, wrong.number));
  expect(fox.game.attempts).toEqual([]);
  await finger.doubleTap(panda.locator(".leglos-guess .button-primary"));
  await expect(
    panda.getByRole("img", { name: `Panda guessed ${wrong.label}. That is wrong.` }),
  ).toBeVisible();

  await fox.until(({ game }) => game.attempts.length === 1);
  await lay("long_stick", 7);
  await lay("large_disk", 4);
  await expect(panda.locator(".wood-warning")).toHaveText("Only 8 pieces left!");
  await expect(panda.getByRole("img", { name: "Long stick, 0 left" })).toBeVisible();
  await lay("small_disk", 8);
  await expect(panda.locator(".wood-warning")).toHaveText("Last picture!");
  await fox.move("skip");
  await expectPhase(panda, "tally");
  await expect(panda.locator(".leglos-end-reason")).toHaveText("All the wood is used up.");
});
