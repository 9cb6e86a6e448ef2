// A turn of each game in WebKit or Firefox 102, from every side. Screenshots go to build/engines/.
import { inkOn, openRoom, playOnly, startTurn } from "./support/activity.js";
import { expectFits } from "./support/checks.js";
import { expectPiece, startGame } from "./support/leglos.js";
import { test as base, CHILDS_PHONE, expect, SCREENS, switchTipsOff, Table } from "./support/players.js";
import { FILE_URL } from "./support/static-host.js";
import { DrivenWindow } from "./support/webdriver.js";

const test = base.extend({
  window: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const window = await DrivenWindow.open(project.name);
      await use(window);
      await window.close();
    },
    { scope: "worker" },
  ],
  /** It seats only bots. */
  table: async ({ server }, use) => {
    const table = new Table(null, server);
    await use(table);
    await table.clear();
  },
});

/** The one window becomes a bot's phone. */
async function become(window, server, { room, token }) {
  await window.resize(CHILDS_PHONE);
  await window.goto(`${server.directUrl}notices.txt`);
  await window.evaluate(
    (key, value) => localStorage.setItem(key, value),
    `sandglass:token:${room.code}`,
    `"${token}"`,
  );
  await window.evaluate(switchTipsOff);
  await window.goto(`${server.directUrl}r/${room.code}`);
}

async function becomeTv(window, server, code) {
  await window.resize(SCREENS.tv);
  await window.goto(`${server.directUrl}r/${code}/tv`);
}

/** Waits for the element, and checks and keeps the screen. */
async function look(window, selector, name) {
  const box = await window.box(selector);
  const isStill = () =>
    [...document.images].every(({ complete }) => complete) &&
    document
      .getAnimations()
      .every(({ playState, effect }) => playState !== "running" || effect.getComputedTiming().endTime > 2000);
  await expect.poll(() => window.evaluate(isStill), { intervals: [100] }).toBe(true);
  await window.screenshot(name);
  // The check needs this method, which Firefox 102 lacks.
  await window.evaluate(() => {
    Element.prototype.checkVisibility ??= function () {
      return this.getClientRects().length > 0 && getComputedStyle(this).visibility === "visible";
    };
  });
  await expectFits({ evaluate: (code) => window.evaluate(`() => ${code}`) });
  return box;
}

function expectSurface({ width, height }, leastWidth) {
  expect(width).toBeGreaterThan(leastWidth);
  expect(width / height).toBeCloseTo(4 / 3, 1);
}

test.afterEach(async ({ window }, { status }) => {
  if (status !== "passed") await window.screenshot("failure");
});

test("a room is opened from the start page, and shown on a TV", async ({ window, server }) => {
  await window.resize(CHILDS_PHONE);
  await window.goto(server.directUrl);
  await look(window, ".start .button-primary", "start-phone");
  await window.click(".start .button-primary");
  await window.enter(".player-fields input", "Mia");
  await look(window, ".start-bar", "lobby-phone");
  await becomeTv(window, server, (await window.send("url")).split("/").at(-1));
  await look(window, ".tv-lobby .seat-chip", "lobby-tv");
  expect(await window.evaluate(() => document.querySelector(".seat-chip").textContent)).toContain("Mia");
});

test("Leg los!: a stick is laid, seen on the TV and guessed", async ({ window, server, table }) => {
  const { code, bots } = await startGame(table, [["Fox"], ["Panda"], ["Frog"]]);
  const [fox, panda, frog] = bots;
  await become(window, server, fox);
  await look(window, ".wood-foot .button", "leglos-look-phone");
  await window.click(".wood-foot .button");
  await window.stroke(".wood-table", [0.35, 0.6], [0.45, 0.6], [0.55, 0.6], [0.65, 0.6]);
  await expectPiece(frog, 0, "long_stick", [2000, 1800]);
  expectSurface(await look(window, ".wood-table", "leglos-artist-phone"), 300);

  await becomeTv(window, server, code);
  // The game pauses while the player whose turn it is stays away.
  const artist = await table.bot({ code, token: fox.token });
  await window.box(".wood-table [data-kind]");
  expectSurface(await look(window, ".wood-table", "leglos-tv"), 800);

  await become(window, server, panda);
  await window.click(`.wood-board [data-number="${artist.game.secret.number}"] > *`);
  await look(window, ".leglos-guess .button-primary", "leglos-guesser-phone");
  await window.click(".leglos-guess .button-primary");
  await artist.until(({ game }) => game.attempts.some(({ seats }) => seats.includes(panda.seat)));
  await artist.move("pass");
  await look(window, ".leglos-attempt", "leglos-tally-phone");
});

test("Activity Junior: a term is drawn, seen on the TV and guessed", async ({ window, server, table }) => {
  const room = await openRoom(table, [["Fox"], ["Owl"], ["Bear"], ["Frog"]]);
  await playOnly(room.host, "snowman", "draw", 4);
  const { performer, mate } = await startTurn(room);
  await become(window, server, performer);
  await look(window, ".act-panel .button-primary", "activity-card-phone");
  await window.click(".act-panel .button-primary");
  await window.stroke(".act-paper", [0.2, 0.8], [0.35, 0.5], [0.5, 0.2], [0.65, 0.5], [0.8, 0.8]);
  expectSurface(await look(window, ".act-paper", "activity-drawer-phone"), 300);

  await becomeTv(window, server, room.code);
  await table.bot({ code: room.code, token: performer.token });
  await window.box(".act-paper");
  const near = (share) => expect.closeTo(share, 1);
  await expect
    .poll(() => inkOn(window))
    .toMatchObject({ left: near(0.2), right: near(0.8), bottom: near(0.8) });
  expectSurface(await look(window, ".act-paper", "activity-tv"), 1000);

  await become(window, server, mate);
  await look(window, ".act-line input", "activity-guesser-phone");
  await window.enter(".act-line input", "snowman");
  await room.host.until(({ game }) => game.result?.team === game.team);
  await look(window, ".act-term", "activity-result-phone");
});

test("the pocket's file starts a game, and keeps it across a reload", async ({ window }) => {
  const term = () => window.evaluate(() => document.querySelector(".act-term")?.textContent);
  await window.resize(CHILDS_PHONE);
  await window.goto(FILE_URL);
  await window.evaluate(switchTipsOff);
  await window.send("refresh", {});
  await window.box(".play-alone");
  await window.evaluate(() => [...document.querySelectorAll(".play-alone")].at(-1).firstChild.click());
  await look(window, ".act-term", "pocket-phone");
  const dealt = await term();
  await window.send("refresh", {});
  await expect.poll(term).toBe(dealt);
});
