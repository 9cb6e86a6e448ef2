// A result belongs to whoever earned it: late taps, corrections (A18), and the album that follows them.
import {
  expectInk,
  FOUR_DEVICES,
  openRoom,
  playOnly,
  press,
  showing,
  startTurn,
} from "./support/activity.js";
import { beginBuilding, expectPhase, Finger, headline, layStick, peek, startGame } from "./support/leglos.js";
import { CHILDS_PHONE, expect, expectAccessible, expectFits, test } from "./support/players.js";
import { button, dialog, takeOver } from "./support/room.js";

const PHONE = { screen: CHILDS_PHONE };
const nameOf = (bot) => bot.room.seats.find(({ seat }) => seat === bot.seat).name;
const STICK = { kind: "long_stick", x: 2000, y: 1500, angle: 0 };

/** Runs in the page: who guessed each of the album's pictures. */
function albumGuessers() {
  return new Promise((resolve) => {
    const opening = indexedDB.open("sandglass-album", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    opening.onsuccess = () => {
      const all = opening.result.transaction("pictures").objectStore("pictures").getAll();
      all.onsuccess = () => resolve(all.result.map(({ picture }) => picture.guessers));
    };
  });
}

const expectAlbum = (page, guessers) => expect.poll(() => page.evaluate(albumGuessers)).toEqual(guessers);

async function centreOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("A18: the host's open correction outlasts Next turn, and every screen and the album follow", async ({
  table,
}) => {
  const room = await openRoom(table, FOUR_DEVICES);
  await playOnly(room.host, "snowman", "draw", 6);
  const { performer, mate, rival } = await startTurn(room);
  await performer.move("begin");
  const [drawer, host] = [await takeOver(table, performer, PHONE), await takeOver(table, room.host, PHONE)];
  const tv = await table.open(`r/${room.code}/tv`, { screen: "tv" });
  await showing(drawer, mate.game);
  const finger = await Finger.on(drawer);
  for (const y of [500, 1500, 2500]) await finger.swipe([1000, y], [3000, y]);
  await finger.doubleTap(button(drawer, "Undo"));
  await expectInk(tv, { top: 500 / 3000, bottom: 500 / 3000 });
  await rival.move("guess", { text: "snowman" });
  await expectAlbum(drawer, [[nameOf(rival)]]);
  await expect(button(drawer, "Change result")).toHaveCount(0);

  await press(host, "Change result");
  await press(drawer, "Next turn");
  await expect(tv.locator(".act")).toHaveAttribute("data-phase", "ready");
  await button(dialog(host), "Nobody, or a foul").tap();
  await expect(tv.locator(".act-corrected")).toHaveText("Changed: nobody got “snowman”.");
  await expectAlbum(drawer, []);
  await expectFits(host);

  await button(host, "Change the last result").tap();
  await dialog(host).getByRole("button", { name: "Team Red" }).tap();
  await expect(drawer.locator(".act-corrected")).toHaveText("Changed: Team Red got “snowman”.");
  await expect(tv.locator(".act-track svg")).toHaveAccessibleName(/^Team Red: 19 spaces to go/);
  await expectAlbum(drawer, [[]]);
});

test("a drawing that is corrected to Nobody gives its place in the album back", async ({ table }) => {
  const { host, bots } = await openRoom(table, [["Fox", "Owl"]], { together: true });
  await playOnly(host, "snowman", "draw", 3);
  await host.command("start");
  const page = await takeOver(table, bots[0], PHONE);
  for (const name of ["first", "second"]) {
    await press(page, "Start drawing");
    await expect(page.locator(".act-paper")).toBeVisible();
    await (await Finger.on(page)).swipe([1000, 1500], [3000, 1500]);
    await host.until(({ game }) => game.phase === "perform");
    const guesser = 1 - host.game.performer;
    await host.command("rename", { seat: guesser, name });
    await host.move("award", { team: 0, guesser, seat: null });
    await expectAlbum(page, [[name]]);
    await host.move(name === "first" ? "next" : "award", { team: null, seat: null });
  }
  await expect(page.locator(".act-corrected")).toHaveText("The result was changed.");
  await expectAlbum(page, [["first"]]);
});

test("a ✓ that comes after the round still counts, and the host corrects it after Next round", async ({
  table,
}) => {
  const { bots } = await startGame(table, [["Fox"], ["Panda"], ["Frog"], ["Owl"]], {
    guessing: "aloud",
    first_artist: 1,
  });
  const [fox, panda, frog] = bots;
  await panda.move("begin");
  await panda.move("lay", STICK);
  await panda.move("miss", { guesser: 3 });
  await panda.move("award", { seats: [0] });
  const artist = await takeOver(table, panda, PHONE);
  await expect(button(artist, "Frog is right")).toBeEnabled();
  await expect(button(artist, "Owl is right")).toBeDisabled();
  const spot = await centreOf(button(artist, "Frog is right"));
  await fox.move("pass");
  await expectPhase(artist, "tally");
  await artist.touchscreen.tap(spot.x, spot.y);
  await expectAlbum(artist, [["Fox", "Frog"]]);
  await expect(button(artist, "Next round")).toBeEnabled();
  await expectFits(artist);
  await expectAccessible(artist);

  const host = await takeOver(table, fox, PHONE);
  await host.locator(".leglos-attempt").first().tap();
  await button(artist, "Next round").tap();
  await expectPhase(host, "look");
  for (const name of ["Fox", "Frog"]) await button(dialog(host), name).tap();
  await expect(artist.getByRole("alert")).toContainText("Changed: nobody got");
  await expectAlbum(artist, []);
  await button(dialog(host), "Close").tap();
  await button(host, "Correct the last round").tap();
  await dialog(host)
    .getByRole("button", { name: /Nobody got that one/ })
    .tap();
  await button(dialog(host), "Owl").tap();
  await frog.until(({ game }) => game.players.map(({ score }) => score).join() === "0,1,0,1");
});

test("a finger on the Well done card shows no secret", async ({ table }) => {
  const { artist } = await beginBuilding(table, PHONE, { guessing: "aloud" }, [["Fox", "Panda", "Frog"]]);
  await peek(artist);
  await layStick(artist);
  await button(artist, "Panda is right").tap();
  const finger = await Finger.on(artist);
  await finger.landOn(artist.locator(".leglos-outcome"));
  await expect(artist.locator(".leglos-outcome")).toBeHidden();
  await expect(artist.locator(".leglos-peek")).toHaveAttribute("data-settled", "true");
  await expect(artist.locator(".leglos-secret")).toHaveCount(0);
  await finger.lift(4000);
  await peek(artist);
});

test("the last picture has its own words for an empty tray and a wrong guess", async ({ table }) => {
  const { bots } = await startGame(table, [["Fox"], ["Panda"], ["Frog"]]);
  const [fox, panda] = bots;
  await fox.move("begin");
  for (const [kind, count] of Object.entries(fox.game.supply)) {
    for (let laid = 0; laid < count; laid++) await fox.move("lay", { ...STICK, kind });
  }
  await panda.move("guess", { number: (fox.game.secret.number % 16) + 1, prompt: fox.game.prompt });
  const [artist, guesser] = [await takeOver(table, fox, PHONE), await takeOver(table, panda, PHONE)];
  await expect(headline(guesser)).toHaveText("Not that one. The round is nearly over.");
  await (await Finger.on(artist)).tap([400, 400]);
  await expect(artist.getByRole("alert")).toHaveText("No wood left. Tap a piece to move it.");
});
