// Whole games of Leg los!, at each kind of table.
import {
  button,
  expectPhase,
  expectScores,
  guess,
  headline,
  layStick,
  passRound,
  peek,
  pieces,
  secretNumber,
  startGame,
  takeOver,
  tile,
} from "./support/leglos.js";
import { expect, sitDown, test } from "./support/players.js";

const NAMES = ["Fox", "Panda", "Frog"];

async function goOn(page, isLast) {
  await button(page, isLast ? "Who won?" : "Next round").tap();
}

test("three phones play a whole game by tapping", async ({ table }) => {
  const fox = await table.open("");
  await fox.getByRole("region", { name: "Leg los!" }).getByRole("button", { name: "Play together" }).tap();
  await sitDown(fox, "Fox");
  const code = fox.url().slice(-6);
  const phones = [fox, await table.join(code, "Panda"), await table.join(code, "Frog", { screen: "small" })];
  await fox.locator(".leglos-settings").getByRole("radio", { name: "Fox" }).tap();
  await button(fox, "Start").tap();

  for (const [round, artist] of phones.entries()) {
    // Frog is right whenever Frog guesses.
    const [right, wrong] = [2, 0, 1].filter((seat) => seat !== round);
    await expect(headline(phones[right])).toContainText(`${NAMES[round]} builds next`);
    await button(artist, "Turn the timer").tap();
    const number = await secretNumber(artist);
    await expect(tile(artist, number)).toHaveClass(/wood-tile-secret/);
    await layStick(artist);
    await expect(pieces(phones[wrong])).toHaveCount(1);
    await expect(phones[wrong].locator(".leglos-secret, .wood-tile-secret")).toHaveCount(0);

    const other = (number % 16) + 1;
    await guess(phones[wrong], other);
    await expect(headline(phones[wrong])).toContainText("Wait for the next picture");
    await expect(tile(phones[right], other)).toContainText(`wrong guess by ${NAMES[wrong]}`);
    // Where the group taps, the artist may still confirm a call.
    if (round === 1) await button(artist, "Frog is right").tap();
    else await guess(phones[right], number);
    await expect(tile(artist, number)).toContainText(`guessed by ${NAMES[right]}`);

    await passRound(fox);
    await expect(headline(phones[wrong])).toHaveText("1 picture guessed!");
    await expect(phones[wrong].locator(".leglos-attempt .wood-name")).toHaveCount(2);
    await expect(phones[wrong].locator(".leglos-end-reason")).toHaveText("The round was stopped early.");
    await goOn(artist, round === 2);
  }

  for (const phone of phones) {
    await expect(phone.getByRole("heading", { name: "Frog wins!" })).toBeVisible();
    await expectScores(phone, { Frog: 3, Fox: 2, Panda: 1 });
    await expect(phone.locator(".award .wood-piece")).toHaveCount(1);
  }
  await expect(phones[1].locator(".ending-praise")).toContainText("Well played, Panda!");
  await expect(phones[2].locator(".ending-praise")).toHaveCount(0);
});

test("one tablet plays a whole game aloud", async ({ table }) => {
  const tablet = await table.open("", { screen: "tablet" });
  await tablet
    .getByRole("region", { name: "Leg los!" })
    .getByRole("button", { name: "Play on this device" })
    .tap();
  for (const [index, name] of NAMES.entries())
    await tablet.getByLabel(`Name of player ${index + 1}`).fill(name);
  await button(tablet, "Start").tap();

  const scores = { Fox: 0, Panda: 0, Frog: 0 };
  for (const round of NAMES.keys()) {
    await expect(headline(tablet)).toContainText("Hand the device over");
    const [artist] = (await headline(tablet).textContent()).split(" ");
    const [first, second] = NAMES.filter((name) => name !== artist);
    await button(tablet, "Turn the timer").tap();
    await expect(tablet.getByRole("timer")).toHaveText("2:00");
    const number = await peek(tablet);
    await layStick(tablet);
    if (round === 0) {
      // Both at once, as two fingers would. A scripted click doesn't wait for guessing to open.
      const calls = tablet.getByRole("button", { name: /is right/, disabled: false });
      await expect(calls).toHaveCount(2);
      await calls.evaluateAll((all) => all.map((one) => one.click()));
      scores[second] += 1;
      scores[artist] += 1;
    } else {
      await button(tablet, `${second} is wrong`).tap();
      await expect(tablet.locator(".leglos-guesser-out")).toContainText(second);
      await button(tablet, `${first} is right`).tap();
    }
    scores[first] += 1;
    scores[artist] += 1;
    await expect(tile(tablet, number).locator(".leglos-cube")).toHaveCount(round === 0 ? 2 : 1);
    await expect(tablet.locator(".leglos-peek")).toBeVisible();
    await passRound(tablet);
    await goOn(tablet, round === 2);
  }
  await expect(button(tablet, "Play again")).toBeVisible();
  await expectScores(tablet, scores);
});

test("a TV, a shared tablet and two phones play a whole game", async ({ table }) => {
  const { code, bots } = await startGame(table, [["Fox", "Panda"], ["Frog"], ["Lion"]]);
  const tablet = await takeOver(table, bots[0], { screen: "tablet" });
  const frog = await takeOver(table, bots[1]);
  const lion = await takeOver(table, bots[2], { screen: "sideways" });
  const tv = await table.open(`r/${code}/tv`, { screen: "tv" });
  const rounds = [
    { artist: tablet, name: "Frog", guesser: frog, scores: [0, 0, 0, 0] },
    { artist: tablet, name: "Fox", guesser: tablet, scores: [1, 0, 1, 0] },
    { artist: frog, name: "Panda", guesser: tablet, asks: true, scores: [2, 1, 1, 0] },
    { artist: lion, name: "Fox", guesser: tablet, asks: true, scores: [2, 2, 2, 0] },
  ];

  for (const [index, { artist, name, guesser, asks, scores }] of rounds.entries()) {
    await button(artist, "Turn the timer").tap();
    const number = await (artist === tablet ? peek(tablet) : secretNumber(artist));
    await layStick(artist);
    await expect(pieces(tv)).toHaveCount(1);
    await expect(tv.locator(".leglos-secret, .wood-tile-secret, .hold")).toHaveCount(0);
    await guess(guesser, number, asks ? name : undefined);
    await expect(tile(tv, number)).toContainText(`guessed by ${name}`);
    await expect(tv.locator(".leglos-score-strip strong")).toHaveText(scores.map(String));
    await passRound(tablet);
    await expectPhase(tv, "tally");
    await goOn(artist, index === rounds.length - 1);
  }
  await expect(tv.getByRole("heading", { name: "Fox wins!" })).toBeVisible();
  await expectScores(tv, { Fox: 3, Panda: 2, Frog: 2, Lion: 1 });
});

test("names are read aloud, a slip is no guess, and the tally takes a call at the buzzer and a foul", async ({
  table,
}) => {
  const { bots } = await startGame(table, [["Fox"], ["Panda"], ["Frog"]]);
  const [fox, , frog] = bots;
  const panda = await takeOver(table, bots[1]);
  await panda.evaluate(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => text && window.spoken.push(text);
  });
  await tile(panda, 3).tap();
  expect(await panda.evaluate(() => window.spoken)).toEqual([fox.game.board[2].label]);
  await fox.move("begin");
  const { number } = fox.game.secret;
  await expectPhase(panda, "build");
  await tile(panda, number).tap();
  await expect(panda.locator(".leglos-guess .button-primary")).toBeDisabled();
  await fox.move("lay", { kind: "large_disk", x: 2000, y: 1500, angle: 0 });
  await tile(panda, (number % 16) + 1).tap();
  await button(panda, "Cancel").tap();
  await fox.move("skip");
  await expect(panda.locator("#announcements")).toContainText("Nobody got that one.");
  await fox.move("pass");
  await expectPhase(panda, "tally");
  await expect(panda.locator("#announcements")).not.toContainText("wrong");

  const artist = await takeOver(table, fox);
  await artist.locator(".leglos-attempt").first().tap();
  const dialog = artist.getByRole("dialog", { name: frog.game.board[number - 1].label });
  await expect(dialog.locator(".wood-replay [data-kind]").first()).toBeVisible();
  await button(dialog, "Panda").tap();
  await expectScores(panda, { Fox: 1, Panda: 1, Frog: 0 });
  await button(dialog, "Frog").tap();
  await expectScores(panda, { Fox: 2, Panda: 1, Frog: 1 });
  await button(dialog, "Panda").tap();
  await expectScores(panda, { Fox: 1, Panda: 0, Frog: 1 });
});
