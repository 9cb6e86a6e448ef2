// Whole games of Activity Junior, at each kind of table.
import {
  begin,
  confirmCall,
  expectInk,
  giveUp,
  openRoom,
  playOnly,
  playToTheEnd,
  press,
  showing,
  typeLine,
} from "./support/activity.js";
import { SHORT } from "./support/length.js";
import { expect, sitDown, test } from "./support/players.js";
import { takeOver } from "./support/room.js";
import { Finger } from "./support/touch.js";

const teammate = (game, team = game.team) =>
  game.teams.find((other) => other.team === team).seats.find((seat) => seat !== game.performer);

async function expectWinner(page, text) {
  await expect(page.locator(".ending h2")).toContainText(text);
  await expect(page.locator(".act-standings li").first()).toContainText("At the finish");
}

test("four phones play a whole game, and a rematch waits in the lobby @long", async ({ table, server }) => {
  const room = await server.createRoom("activity");
  const pages = [await table.openAs(room)];
  await sitDown(pages[0], "Fox");
  for (const name of ["Owl", "Bear", "Frog"]) pages.push(await table.join(room.code, name));
  const watcher = await table.bot({ code: room.code });
  await pages[0].getByRole("radio", { name: "24 spaces" }).tap();
  await watcher.until(({ room }) => room.settings.short_track);
  await press(pages[0], "Start");

  await playToTheEnd(
    watcher,
    (seat) => pages[seat],
    async (game, page, term) => {
      const mate = pages[teammate(game)];
      await showing(mate, game);
      await expect(mate.locator(".act-term")).toHaveCount(0);
      await begin(page, game);
      if (game.mode === "draw") {
        await (await Finger.on(page)).swipe([1000, 1500], [3000, 1500]);
        await expectInk(mate, { left: 0.25, right: 0.75, top: 0.5 });
      }
      if (game.team === 1) await (game.open ? confirmCall(page, game, 0) : giveUp(page));
      else if (game.turn % 4 < 2) await typeLine(mate, term);
      else await confirmCall(page, game);
    },
    SHORT ? 3 : Infinity,
  );
  if (SHORT) return;

  for (const page of pages) await expectWinner(page, "Team Red");
  await pages[0].locator(".ending .button-primary").tap();
  await expect(pages[3].locator(".room")).toHaveAttribute("data-phase", "lobby");
});

test("one tablet goes round for a whole game, and never says a secret @long", async ({ table }) => {
  const names = ["Fox", "Owl", "Bear", "Frog"];
  const { host, bots } = await openRoom(table, [names]);
  const page = await takeOver(table, bots[0], { screen: "tablet" });
  await host.command("start");

  await playToTheEnd(
    host,
    () => page,
    async (game) => {
      const handOver = `Hand the device to ${names[game.performer]}.`;
      await expect(page.locator(".act h2")).toHaveText(handOver);
      await expect(page.locator("#announcements p").last()).toHaveText(
        new RegExp(`^${handOver} (Team (Red|Blue) guesses.|Open round: all guess!) \\d spaces.$`),
      );
      await begin(page, game);
      await showing(page, { ...game, phase: "perform" });
      await expect(page.locator(".act-term").or(page.getByLabel("Type a guess"))).toHaveCount(0);
      await (game.team === 0 || game.open ? confirmCall(page, game, 0) : giveUp(page));
    },
    SHORT ? 2 : Infinity,
  );
  if (!SHORT) await expectWinner(page, "Team Red");
});

test("a TV, a shared tablet and two phones play a whole game of open rounds", async ({ table }) => {
  const { code, host, bots } = await openRoom(table, [["Fox", "Owl"], ["Bear"], ["Frog"]]);
  await playOnly(host, "lighthouse", "draw", 6);
  const tv = await table.open(`r/${code}/tv`, { screen: "tv" });
  const tablet = await takeOver(table, bots[0], { screen: "tablet" });
  const pages = [tablet, tablet, await takeOver(table, bots[1]), await takeOver(table, bots[2])];
  await host.command("start");

  await playToTheEnd(
    host,
    (seat) => pages[seat],
    async (game, page, term) => {
      await showing(tv, game);
      await expect(tv.locator(".act-open")).toHaveText("Open round: all guess!");
      await begin(page, game);
      await (await Finger.on(page)).swipe([2000, 600], [2000, 2400]);
      await expectInk(tv, { left: 0.5, top: 0.2, bottom: 0.8 });
      expect(await tv.content()).not.toContain(`>${term}<`);
      if (page === tablet) return confirmCall(page, game, 1);
      await typeLine(tablet, term);
      await tablet
        .getByRole("dialog", { name: "Who typed that?" })
        .getByRole("button", { name: "Owl" })
        .tap();
      await expect(tv.locator(".act-bar")).toContainText("Well guessed, Owl!");
    },
  );
  expect(host.game.turn).toBe(5);
  for (const page of [tv, ...pages]) await expectWinner(page, "Team Blue");
});

test("two people far apart play a whole game by puppet and typed text, with no call", async ({ table }) => {
  const settings = { together: true, modes: ["describe", "act"] };
  const { host, bots } = await openRoom(table, [["Fox"], ["Owl"]], settings);
  await host.command("options", { remote: true });
  const pages = [await takeOver(table, bots[0]), await takeOver(table, bots[1])];

  async function playTurn(game, page, term) {
    const other = pages[1 - game.performer];
    if (game.mode === "act") {
      await expect(page.locator(".act-main")).toHaveText("Use the puppet");
      await press(page, "Use the puppet");
      await (await Finger.on(page)).swipe([2000, 1610], [3000, 1610]);
      await expectInk(other, { right: 0.92 });
    } else {
      await begin(page, game);
      await typeLine(page, "Hmm 123");
      await expect(other.locator(".act-clues")).toHaveText("Hmm 123");
    }
    await typeLine(other, term);
  }

  // The track is random. Once in a while a game meets only one of the two modes, and then they play again.
  do {
    if (host.room.phase === "over") await host.command("rematch");
    await host.command("start");
  } while ((await playToTheEnd(host, (seat) => pages[seat], playTurn)).size < 2);
  for (const page of pages) await expect(page.locator(".act-standings li")).toContainText("At the finish");
});
