// Lost devices, the rescue code, stand-ins and bans.
import { leglosPlayed } from "./support/played.js";
import { expect, expectAccessible, test } from "./support/players.js";
import { button, confirm, dialog, fromMenu, runningRound, seatChip, takeOver } from "./support/room.js";

async function enterRescueCode(page, code) {
  await dialog(page).getByLabel("Rescue code").fill(code);
  await button(page, "Make me the host").click();
}

test("the code shown on locking makes a new device the host, however it is typed", async ({ table }) => {
  const { code, host, artist } = await runningRound(table);
  const lost = await takeOver(table, host);
  await button(lost, "Menu").click();
  await lost.getByRole("switch", { name: "Lock the room" }).click();
  await button(lost, "Show the code").click();
  await expect(lost.locator(".rescue-code")).toHaveText(/^[A-Z]{4} [A-Z]{4} [A-Z]{4}$/);
  const rescueCode = await lost.locator(".rescue-code").textContent();
  await lost.close();
  await artist.until(({ room }) => !room.seats[0].connected);

  const spare = await table.open(`r/${code}`);
  await button(spare, "I have the rescue code").click();
  await enterRescueCode(spare, code);
  await expect(spare.getByRole("alert")).toHaveText("A rescue code has 12 letters.");
  await enterRescueCode(spare, code + code);
  await expect(spare.getByRole("alert")).toContainText("That is not this room's rescue code.");
  await expectAccessible(spare);
  await enterRescueCode(spare, ` ${rescueCode.toLowerCase().replace(" ", "-")}`);
  await fromMenu(spare, "Players");
  await expect(seatChip(spare, "Host")).toContainText("you · host");
});

test("a player takes over with the rescue code from the menu, and the former host is told", async ({
  table,
}) => {
  const { host, guesser } = await runningRound(table);
  const { code } = await host.command("get_rescue_code");
  const [former, page] = [await takeOver(table, host), await takeOver(table, guesser)];
  await fromMenu(page, "Rescue code");
  await enterRescueCode(page, "BBBBBBBBBBBB");
  await expect(dialog(page).getByRole("alert")).toContainText("not this room's rescue code");
  await enterRescueCode(page, code);
  await expect(former.getByRole("alert")).toHaveText("Another device is the host now.");
  await expect(dialog(page)).toBeHidden();
  await expect(button(page, "Pause")).toBeVisible();
});

test("a claim at the ending brings all seats of the lost device", async ({ table }) => {
  const { code, host: lost } = await leglosPlayed(table);
  const host = await table.bot({ code }, "Teacher");
  await lost.command("hand_over", { seat: host.seat });
  lost.close();
  const page = await table.open(`r/${code}`);
  await button(page, "I was playing already").click();
  await expect(dialog(page)).toContainText("Everyone who shared your device comes along.");
  await button(dialog(page), "Bear").click();
  await expect(dialog(page)).toContainText("Owl and Fox shared that device, and come along.");
  await expect(dialog(page)).toContainText("If no host is there, you're in after 30 seconds.");
  const { device } = await host.until(({ room }) => room.claims[0]);
  await host.command("answer_claim", { device, approve: true });
  await expect(page.getByRole("alert")).toHaveText("Welcome back, Bear!");
  await expect(dialog(page)).toBeHidden();
  expect(host.room.seats.filter((seat) => seat.device === device)).toHaveLength(3);
});

test("the host is warned of a removal that ends the game and bars a device, and can lift the ban", async ({
  table,
}) => {
  const { host, artist, guesser } = await runningRound(table);
  const [page, guest] = [await takeOver(table, host), await takeOver(table, guesser)];
  await fromMenu(page, "Players");
  await seatChip(page, "Guesser").click();
  await button(dialog(page), "Remove").click();
  await expect(dialog(page)).toContainText(/This ends the game.*can't come back until you allow it/);
  await confirm(page, "Remove");
  await artist.until(({ room }) => room.phase === "over");
  await button(guest, "Try again").click();
  await expect(guest.getByText("The host has removed you.")).toBeVisible();

  await button(dialog(page), "Close").click();
  await fromMenu(page, "Watching: 0");
  await expect(page.locator(".visitors li")).toContainText(["Guesser"]);
  await button(page, "Allow back").click();
  await expect(page.locator(".visitors li")).toHaveCount(0);
  await button(guest, "Try again").click();
  await expect(page.locator(".visitors li")).toContainText(["Guest 3 watches the game"]);
  await expectAccessible(page);
  await button(dialog(page), "Remove").click();
  await confirm(page, "Remove");
  await expect(guest.getByText("The host has removed you.")).toBeVisible();
});

/** A real stand-in takes 30 seconds to come by, so the host's own views are marked as a stand-in's. */
async function asStandIn(table, { code, token }) {
  const page = await table.device();
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => server.send(text.replace('"hello"', `"hello","token":"${token}"`)));
    server.onMessage((text) => socket.send(text.replace(/"stand_in": ?false/g, '"stand_in":true')));
  });
  await page.goto(`r/${code}`);
  return page;
}

test("a stand-in is offered only what keeps the game going", async ({ table }) => {
  const room = await table.server.createRoom("activity");
  await table.bot(room, "Fox");
  const others = await table.bot({ code: room.code }, "Owl", "Bear", "Frog");
  const page = await asStandIn(table, room);
  await expect(page.locator(".start-bar")).toContainText("The host is away, so you may start.");
  await expect(page.getByLabel("Slip in a secret term")).toBeVisible();
  await expect(page.getByRole("switch").or(page.getByRole("radio"))).toHaveCount(0);
  await expect(page.getByRole("button", { name: /Shuffle|Bring a list|Owl/ })).toHaveCount(0);

  await button(page, "Start").click();
  await others.until(({ game }) => game);
  const asker = await table.bot({ code: room.code });
  await asker.command("claim", { seat: others.seat });
  await button(page, "Pause").click();
  await expect(page.locator(".pause").getByRole("button")).toHaveText(["Carry on"]);
  await expect(button(page, "Knock, knock!")).toBeHidden();
  await button(page, "Menu").click();
  await expect(page.locator(".menu-host")).toContainText("You stand in for the host");
  await expect(page.locator(".menu-host button")).toHaveText(["Skip this turn"]);
  await button(dialog(page), "Close").click();
  others.close();
  await expect(button(page, "Knock, knock!")).toBeVisible();
});
