// Every phase and role at its most crowded: German, four teams, long names, and markup wherever text is typed.
import { openRoom, playOnly, showing, startTurn, typeLine } from "./support/activity.js";
import { expect, expectAccessible, expectFits, SCREENS, test } from "./support/players.js";
import { takeOver } from "./support/room.js";

const MARKUP = '<b>x</b>"><i>';
const NAME = MARKUP.padEnd(24, "W");
const TERM = "Donaudampfschifffahrtskapitän";

/** Runs in the page: whatever leaves the screen, or is too small to tap. */
function findMisfits() {
  const parts = document.querySelectorAll(".act :is(button, input, h2, .act-stage, .act-card, .act-term)");
  const misfits = [...parts].filter((part) => {
    const { top, bottom, width, height } = part.getBoundingClientRect();
    const frame = part.parentElement.closest(".act-secret, .act").getBoundingClientRect();
    const small = part.matches("button, input") && Math.min(width, height) < 43.5;
    return (
      width > 0 && !part.closest(".sr-only") && (top < frame.top - 1 || bottom > frame.bottom + 1 || small)
    );
  });
  return misfits.map((part) => part.outerHTML.slice(0, 140));
}

/** SCREENSHOTS names a folder for a picture of each screen. */
async function inspect(page, name) {
  for (const [size, viewport] of Object.entries(SCREENS)) {
    await page.setViewportSize(viewport);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${size}.png` });
    await expectFits(page);
    await expect.poll(() => page.evaluate(findMisfits), `${name} on ${size}`).toEqual([]);
  }
  await page.setViewportSize(SCREENS.small);
  await expect(page.locator(".act :is(b, i), .act-standings :is(b, i)")).toHaveCount(0);
  await expectAccessible(page);
}

/** 36 players in four teams. One device holds a single seat of each team, and a teacher's holds the rest. */
async function crowdedTurn(table, mode) {
  const room = await openRoom(table, Array(4).fill([NAME]), { short_track: false, swap: true }, "de");
  for (let seat = 4; seat < 35; seat++) await room.host.command("sit", { name: NAME });
  room.bots.push(await table.bot({ code: room.code }, NAME));
  for (let seat = 0; seat < 36; seat++) await room.host.command("team", { seat, team: seat % 4 });
  await playOnly(room.host, TERM, mode, 6);
  const { performer } = await startTurn(room);
  const german = { locale: "de-DE" };
  const pages = {
    performer: await takeOver(table, performer, german),
    guesser: await takeOver(table, room.bots.at(-1), german),
  };
  return { ...room, pages, teacher: room.host };
}

async function inspectAll(pages, host, name) {
  for (const [role, page] of Object.entries(pages)) {
    await showing(page, host.game);
    await inspect(page, `${name}-${role}`);
  }
}

async function beginAndGuess({ pages, teacher }, button) {
  await pages.performer.getByRole("button", { name: button }).tap();
  await teacher.until(({ game }) => game.phase === "perform");
  for (const text of ["Boot", TERM.slice(0, -1), "W".repeat(80), "Schiff"])
    await teacher.move("guess", { text });
  await typeLine(pages.guesser, MARKUP);
  await teacher.until(({ game }) => game.guesses.length === 5);
  await expect(pages.guesser.locator(".act-guess bdi", { hasText: MARKUP })).toBeVisible();
}

test("a Draw turn fits and is accessible, from the card to the standings", async ({ table }) => {
  const turn = await crowdedTurn(table, "draw");
  const { host, pages, code } = turn;
  await inspectAll(pages, host, "ready");
  await beginAndGuess(turn, "Loszeichnen");
  const tv = await table.open(`r/${code}/tv`, { locale: "de-DE" });
  await inspectAll({ ...pages, tv }, host, "draw");
  await host.move("award", { team: 0, guesser: 4 });
  await inspectAll({ performer: pages.performer }, host, "result");
  await host.command("end");
  await expect(tv.locator(".act-standings li")).toHaveCount(4);
  await inspect(tv, "standings");
});

test("a Describe turn fits and is accessible", async ({ table }) => {
  const turn = await crowdedTurn(table, "describe");
  await beginAndGuess(turn, "Jetzt erklären");
  const { performer, guesser } = turn.pages;
  await inspectAll({ guesser }, turn.host, "listen");
  for (const clue of ["Er steht am Steuer und trägt eine Mütze. ".repeat(4).slice(0, 160), MARKUP]) {
    await typeLine(performer, clue);
    await expect(guesser.locator(".act-clues li").first()).toHaveText(clue);
  }
  await typeLine(performer, TERM);
  await expect(performer.getByRole("alert")).toBeVisible();
  await inspectAll(turn.pages, turn.host, "describe");
});

test("the puppet's screen fits and is accessible", async ({ table }) => {
  const turn = await crowdedTurn(table, "act");
  await beginAndGuess(turn, "Mit der Puppe");
  await inspectAll({ performer: turn.pages.performer }, turn.host, "puppet");
});
