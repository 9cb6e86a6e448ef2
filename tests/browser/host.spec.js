import { expect, expectAccessible, test } from "./support/players.js";
import {
  button,
  confirm,
  dialog,
  fromMenu,
  names,
  runningRound,
  seatChip,
  takeOver,
} from "./support/room.js";

test("the host pauses, skips a turn, ends the game and switches to the other", async ({ table }) => {
  const { host, artist } = await runningRound(table);
  const page = await takeOver(table, host);
  await button(page, "Pause").click();
  await artist.until(({ room }) => room.pause_reason === "host");
  await expectAccessible(page);
  await button(page, "Carry on").click();
  await artist.until(({ room }) => !room.paused);

  await button(page, "Pause").click();
  await expect(button(page, "Carry on")).toBeVisible();
  await fromMenu(page, "Skip this turn");
  await confirm(page, "Skip this turn");
  await artist.until(({ room, game }) => game.phase === "tally" && !room.paused);

  await fromMenu(page, "End the game");
  await confirm(page, "End the game");
  await button(page, "Play again").click();
  await artist.until(({ room }) => room.phase === "lobby");
  await fromMenu(page, "Play Activity Junior");
  await artist.until(({ room }) => room.game === "activity");
  expect(names(artist)).toEqual(["Host", "Artist", "Guesser"]);
  await button(page, "Play as one team").click();
  await expect(button(page, "Start")).toBeEnabled();
});

test("the host renames, reorders, removes, hands over and closes", async ({ table }) => {
  const room = await table.server.createRoom("leglos");
  const other = await table.bot({ code: room.code }, "Player 1");
  const host = await table.openAs(room, { screen: "tablet" });
  const guest = await table.join(room.code, "Player 2");

  await seatChip(host, "Player 2").click();
  await button(dialog(host), "Earlier").click();
  await dialog(host).getByLabel("Name").fill("Renamed");
  await button(dialog(host), "Save").click();
  await expect.poll(() => names(other)).toEqual(["Renamed", "Player 1"]);

  const late = await table.join(room.code, "Late");
  await seatChip(host, "Renamed").click();
  await button(dialog(host), "Remove").click();
  await confirm(host, "Remove");
  await expect(guest.getByRole("heading", { name: "You can't come in" })).toBeVisible();
  await other.until(({ room }) => room.options.locked);

  await seatChip(host, "Player 1").click();
  await button(dialog(host), "Make host").click();
  await confirm(host, "Make host");
  await other.until(({ room }) => room.host && room.seats.length === 2);
  await other.command("hand_over", { seat: other.room.seats[1].seat });
  await expect(late.getByRole("alert")).toHaveText("You are the host now.");
  await fromMenu(late, "Close the room");
  await confirm(late, "Close the room");
  await expect(host.getByRole("heading", { name: "This room is closed" })).toBeVisible();
});

test("after a dead battery the clock waits, and the host lets the player back in", async ({ table }) => {
  const { code, host, artist, guesser } = await runningRound(table);
  const hostPage = await takeOver(table, host);
  artist.close();
  await expect(hostPage.getByRole("heading", { name: "Waiting for Artist" })).toBeVisible();

  const spare = await table.open(`r/${code}`);
  await expectAccessible(spare);
  await button(dialog(spare), "Artist").click();
  await button(hostPage, "Knock, knock!").click();
  await button(hostPage, "No").click();
  await expect(spare.getByRole("alert")).toHaveText("You didn't get Artist's seat.");
  await button(dialog(spare), "Artist").click();
  await button(hostPage, "Knock, knock!").click();
  await button(hostPage, "Let in").click();
  await guesser.until(({ room }) => !room.paused);
  await expect(button(spare, "Skip")).toBeVisible();
  await expect(dialog(spare)).toBeHidden();
});

test("a late arrival watches, and joins the chosen team when the turn is over", async ({ table }) => {
  const room = await table.server.createRoom("activity");
  const host = await table.bot(room, "Player 1", "Player 2", "Player 3", "Player 4");
  await host.command("start");
  await host.move("begin", { seat: host.game.performer });

  const late = await table.open(`r/${room.code}`);
  await button(late, "Just watch").click();
  await button(late, "Join in").click();
  await dialog(late).getByLabel("Name").fill("Late");
  await dialog(late).getByRole("radio", { name: "Team Blue" }).click();
  await button(late, "I'm in!").click();
  await expect(late.getByRole("alert")).toHaveText("You'll join as soon as this turn is over.");
  expect(names(host)).not.toContain("Late");
  await host.move("give_up", { seat: host.game.performer });
  const seat = await host.until(({ room }) => room.seats.find(({ name }) => name === "Late"));
  expect(seat.team).toBe(1);
});
