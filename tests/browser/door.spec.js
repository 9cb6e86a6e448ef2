// The door, lost devices and the rescue code.
import { expect, expectAccessible, sitDown, test } from "./support/players.js";
import {
  button,
  codeOf,
  confirm,
  dialog,
  fromMenu,
  runningRound,
  seatChip,
  takeOver,
} from "./support/room.js";

const LONG_GONE = { timeout: 45_000 };

async function knock(table, code, name) {
  const page = await table.open(`r/${code}`);
  await expect(page.getByRole("heading", { name: "Knock to come in" })).toBeVisible();
  await page.getByLabel("Name").fill(name);
  await button(page, "Knock").click();
  await expect(page.getByRole("heading", { name: "You have knocked" })).toBeVisible();
  return page;
}

async function answer(page, how, prompt = "Knock, knock!") {
  await button(page, prompt).click();
  await button(dialog(page), how).click();
  await expect(dialog(page)).toBeHidden();
}

async function enterRescueCode(page, code) {
  await dialog(page).getByLabel("Rescue code").fill(code);
  await button(page, "Make me the host").click();
}

// Both rooms' half minutes pass together.
test("an evening goes on through a dead phone, a dead host and a dead tablet", async ({ table }) => {
  const family = await table.server.createRoom("leglos");
  const tablet = await table.bot(family, "Ada", "Ben", "Cleo");
  await tablet.command("start");
  await tablet.command("options", { locked: true });
  tablet.close();
  const laptop = await knock(table, family.code, "ben");

  const host = await table.open("");
  await button(host.getByRole("region", { name: "Leg los!" }), "Play together").click();
  await sitDown(host, "Anna");
  const code = codeOf(host);
  const sister = await table.join(code, "Mia");
  const dying = await table.bot({ code }, "Tom", "Lea");
  await button(host, "Start").click();
  await dying.until(({ game }) => game);

  const spare = await knock(table, code, "Tom");
  await button(host, "Knock, knock!").click();
  await expect(dialog(host)).toContainText("Lea shared that device, and comes along.");
  await expectAccessible(host);
  await button(dialog(host), "It's Tom on a new device").click();
  await dying.until(({ room }) => room.mine.length === 0);
  await expect(spare.locator(".leglos")).toBeVisible();

  await spare.close();
  await fromMenu(sister, "Play on for a lost device");
  await button(dialog(sister), "Lea").click();
  await button(host, "Knock, knock!").click();
  await expect(dialog(host)).toContainText("Mia's device asks to play on as Lea.");
  await button(dialog(host), "Let in").click();
  await expect(sister.getByRole("alert")).toHaveText("You play here now, Lea!");

  await host.goto("about:blank");
  const newPhone = await knock(table, code, "Anna");
  await expect(button(sister, "Knock, knock!")).toBeVisible(LONG_GONE);
  await button(sister, "Menu").click();
  await expect(sister.locator(".menu-host")).toContainText("You stand in for the host");
  await expect(button(sister, "End the game")).toBeHidden();
  await button(dialog(sister), "Close").click();
  await answer(sister, "It's Anna on a new device");
  await fromMenu(newPhone, "End the game");
  await confirm(newPhone, "End the game");
  await button(newPhone, "Play Activity Junior").click();
  await button(newPhone, "Menu").click();
  await expect(button(newPhone, "Who can come in")).toBeVisible();
  await expect(button(newPhone, "Close the room")).toBeHidden();

  await host.goto(`r/${code}`);
  await expect(seatChip(host, "Anna")).toContainText("you · host");
  await expect(newPhone.getByRole("heading", { name: "Knock to come in" })).toBeVisible();
  await fromMenu(laptop, "Players");
  await expect(laptop.locator("button.seat-chip")).toHaveCount(3);
});

test("several are let in at once and sit down, a no holds, and only the host's TV walks in", async ({
  table,
}) => {
  const room = await table.server.createRoom("activity");
  const bot = await table.bot(room, "Host");
  await bot.command("options", { locked: true });
  const host = await takeOver(table, bot);
  const classmate = await knock(table, room.code, "Nosy");
  await expect(classmate.locator("body")).not.toContainText("Host");
  await expectAccessible(classmate);
  await answer(host, "No");
  for (const path of ["", "/tv"]) {
    await classmate.goto(`r/${room.code}${path}`);
    await expect(classmate.getByRole("heading", { name: "You can't come in" })).toBeVisible();
  }

  const friend = await knock(table, room.code, "Friend");
  const tv = await table.open(`r/${room.code}/tv`, { screen: "tv" });
  await answer(host, "Let all 2 in", "2 knocking");
  await expect(seatChip(friend, "Friend")).toContainText("you");
  await expect(seatChip(tv, "Friend")).toBeVisible();
  const ownTv = await host.context().newPage();
  await ownTv.goto(`r/${room.code}/tv`);
  await expect(seatChip(ownTv, "Friend")).toBeVisible();

  await friend.close();
  await fromMenu(host, "Who can come in");
  const rows = host.locator(".door-list li");
  await expect(rows).toContainText([/Friend.*plays · away/, /TV 4.*watches/, /Your TV window/, /Nosy/]);
  await expectAccessible(host);
  await button(rows.first(), "Remove").click();
  await confirm(host, "Remove");
  await expect(seatChip(tv, "Friend")).toBeHidden();
  await button(rows.filter({ hasText: "Nosy" }), "Allow back").click();
  await classmate.goto(`r/${room.code}`);
  await expect(seatChip(classmate, "Host")).toBeVisible();
});

test("in a seated class a pupil picks a name, and types none", async ({ table }) => {
  const room = await table.server.createRoom("activity");
  const bot = await table.bot(room);
  for (const name of ["Cleo", "Ada", "Dan", "Ben"]) await bot.command("sit", { name, pupil: true });
  const [teacher, pupil] = [await takeOver(table, bot), await table.open(`r/${room.code}`)];
  await expect(pupil.locator(".seat-buttons bdi")).toHaveText(["Ada", "Ben", "Cleo", "Dan"]);
  await expect(pupil.getByLabel("Name", { exact: true })).toBeHidden();
  await pupil.locator(".seat-buttons button", { hasText: "Ben" }).click();
  await answer(teacher, "Let in");
  await seatChip(pupil, "Ben").click();
  await expect(dialog(pupil).getByRole("heading")).toHaveText("Ben");
  await expect(dialog(pupil).getByRole("textbox")).toBeHidden();
});

test("the rescue code makes a device at the door the host, however it is typed", async ({ table }) => {
  const { code, host } = await runningRound(table);
  await host.command("options", { locked: true });
  const former = await takeOver(table, host);
  await fromMenu(former, "Rescue code");
  await button(former, "Show the code").click();
  await expect(former.locator(".rescue-code")).toHaveText(/^[A-Z]{4} [A-Z]{4} [A-Z]{4}$/);
  const rescueCode = await former.locator(".rescue-code").textContent();

  const spare = await table.open(`r/${code}`);
  await button(spare, "I have the rescue code").click();
  await enterRescueCode(spare, code);
  await expect(spare.getByRole("alert")).toHaveText("A rescue code has 12 letters.");
  await enterRescueCode(spare, code + code);
  await expect(spare.getByRole("alert")).toContainText("That is not this room's rescue code.");
  await expectAccessible(spare);
  await enterRescueCode(spare, ` ${rescueCode.toLowerCase().replace(" ", "-")}`);
  await expect(former.getByRole("alert")).toHaveText("Another device is the host now.");
  await expect(button(spare, "Pause")).toBeVisible();
});
