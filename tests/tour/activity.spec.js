// Activity Junior, for each mode and role.
import { openRoom, playOnly, showing, startTurn, typeLine } from "../browser/support/activity.js";
import { expect, test } from "../browser/support/players.js";
import { LANGUAGE, LOCALE, NAMES, press, seatOf } from "./support/cast.js";
import { look } from "./support/look.js";

const TERM = "Donaudampfschifffahrtskapitän";
const GUESSES = ["Boot", TERM.slice(0, -1), "ein Mann mit einer weißen Mütze auf einem großen Schiff"];
const LONGEST = [NAMES[0], NAMES[4]];

/** An open round of four teams. Every team's first player has a device, and one more holds the other four. */
async function turn(table, mode) {
  const devices = [...[...LONGEST, ...LONGEST].map((name) => [name]), NAMES.slice(0, 4)];
  const room = await openRoom(table, devices, { short_track: false, swap: true }, LANGUAGE);
  for (let seat = 0; seat < 8; seat++) await room.host.command("team", { seat, team: seat % 4 });
  await playOnly(room.host, TERM, mode, 6);
  const { performer } = await startTurn(room);
  const pages = {
    performer: await seatOf(table, performer),
    guesser: await seatOf(table, room.bots[4]),
    tv: await table.open(`r/${room.code}/tv`, LOCALE),
  };
  return { host: room.host, pages, rival: room.bots.find((bot) => bot !== performer) };
}

async function lookAtAll({ host, pages }, name, roles = Object.keys(pages)) {
  for (const role of roles) {
    await showing(pages[role], host.game);
    await look(pages[role], `activity-${name}-${role}`);
  }
}

async function beginAndGuess({ pages, rival }, key) {
  await press(pages.performer, key);
  await rival.until(({ game }) => game.phase === "perform");
  for (const text of GUESSES) await rival.move("guess", { text });
  await rival.until(({ game }) => game.guesses.length === GUESSES.length);
}

test("a Draw turn", async ({ table }) => {
  const draw = await turn(table, "draw");
  const { performer, guesser } = draw.pages;
  await lookAtAll(draw, "ready");
  await beginAndGuess(draw, "activity.begin.draw.screen");
  await lookAtAll(draw, "draw");
  await performer.locator(".act-more").click();
  await look(performer, "activity-all-guesses");
  await performer.keyboard.press("Escape");
  await press(performer, "activity.give_up");
  await look(performer, "activity-give-up");
  await typeLine(guesser, "Boot");
  await look(guesser, "activity-who-typed");
  await draw.host.move("award", { team: draw.rival.seat, guesser: draw.rival.seat });
  await lookAtAll(draw, "result", ["performer", "tv"]);
  await press(performer, "activity.correct.open");
  await look(performer, "activity-correct");
  await draw.host.command("end");
  await expect(draw.pages.tv.locator(".act-standings")).toBeVisible();
  await look(draw.pages.tv, "ending-activity-tv");
});

test("a Describe turn", async ({ table }) => {
  const describe = await turn(table, "describe");
  const { performer, guesser } = describe.pages;
  await beginAndGuess(describe, "activity.begin.describe.room");
  await lookAtAll(describe, "listen", ["guesser", "tv"]);
  await typeLine(performer, "Er hält das Steuer, trägt eine Mütze und reist über einen langen Fluss.");
  await expect(guesser.locator(".act-clues")).toBeVisible();
  await lookAtAll(describe, "describe");
  await typeLine(performer, TERM);
  await expect(performer.getByRole("alert")).toBeVisible();
  await lookAtAll(describe, "forbidden", ["performer"]);
});

test("an Act turn, in the room and with the puppet", async ({ table }) => {
  const act = await turn(table, "act");
  await beginAndGuess(act, "activity.begin.act.room");
  await lookAtAll(act, "act", ["performer", "tv"]);
  const puppet = await turn(table, "act");
  await beginAndGuess(puppet, "activity.begin.act.screen");
  await lookAtAll(puppet, "puppet", ["performer", "guesser"]);
});

test("one device goes round", async ({ table }) => {
  const { host, bots } = await openRoom(table, [[...LONGEST, ...NAMES.slice(1, 3)]], {}, LANGUAGE);
  await playOnly(host, TERM, "draw", 4);
  await host.command("start");
  const round = { host, pages: { shared: await seatOf(table, bots[0]) } };
  await lookAtAll(round, "ready");
  await press(round.pages.shared, "activity.begin.draw.screen");
  await host.until(({ game }) => game.phase === "perform");
  await lookAtAll(round, "draw");
});
