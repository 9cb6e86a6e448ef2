import { expect, expectAccessible, expectFits, sitDown, test } from "./support/players.js";
import { button, dialog, dragByTouch, names, seatChip } from "./support/room.js";

const teamsOf = ({ room }) => room.seats.map(({ team }) => team);
const teamSizes = (bot) => [0, 1, 2, 3].map((team) => teamsOf(bot).filter((other) => other === team).length);

test("the lobby says what is missing, and the host fills the seats", async ({ table }) => {
  const room = await table.server.createRoom("leglos");
  const host = await table.openAs(room);
  const watcher = await table.bot({ code: room.code });
  await host.getByRole("button", { name: "Your animal" }).click();
  await button(dialog(host), "Owl").click();
  await button(host, "I'm in!").click();
  await expect(host.getByRole("alert")).toHaveText("Type a name first.");
  expect(watcher.room.seats).toEqual([]);
  await button(host, "No name? Play as Owl").click();
  await expect(host.getByText("You need 2 more players.")).toBeVisible();
  await expect(button(host, "Start")).toBeDisabled();

  await button(host, "Add a player here").click();
  await sitDown(host, "Player 2");
  await button(host, "Add a computer").click();
  await expect(button(host, "Start")).toBeEnabled();
  await expect.poll(() => names(watcher)).toEqual(["Owl", "Player 2", "Robo 1"]);
  await expectAccessible(host);

  await seatChip(host, "Robo 1").dragTo(seatChip(host, "Owl"));
  await expect.poll(() => names(watcher)).toEqual(["Robo 1", "Owl", "Player 2"]);
  await host.getByRole("combobox", { name: /^Language of/ }).selectOption("de");
  await host.getByRole("switch", { name: "not all in one place" }).click();
  await watcher.until(({ room }) => room.language === "de" && room.options.remote);
  await button(host, "Copy link").click();
  await expect(host.getByRole("alert")).toHaveText("Link copied.");
  await button(host, "Start").click();
  await watcher.until(({ room }) => room.phase === "playing");
});

test("teams change by touch, by keyboard and by shuffle", async ({ table }) => {
  const room = await table.server.createRoom("activity");
  const guests = await table.bot({ code: room.code }, "Player 1", "Player 2", "Player 3", "Player 4");
  const host = await table.openAs(room, { screen: "tablet" });
  await dragByTouch(
    host,
    seatChip(host, "Player 1").locator(".avatar"),
    host.getByRole("heading", { name: "Team Blue" }),
  );
  await expect.poll(() => teamsOf(guests)).toEqual([1, 1, 0, 1]);
  await expect(host.locator(".start-bar")).toContainText("two");
  await expect(button(host, "Start")).toBeDisabled();

  await seatChip(host, "Player 2").press("Enter");
  await expectAccessible(host);
  await dialog(host).getByRole("radio", { name: "Team Blue" }).press("ArrowRight");
  await expect.poll(() => teamsOf(guests)).toEqual([1, 2, 0, 1]);
  await host.keyboard.press("Escape");
  await button(host, "Shuffle").click();
  await expect.poll(() => teamSizes(guests)).toEqual([2, 2, 0, 0]);
  await expect(button(host, "Start")).toBeEnabled();
});

test("a teacher seats a class by team sizes, and the projector shows all of it", async ({ table }) => {
  const room = await table.server.createRoom("activity");
  const teacher = await table.openAs(room, { screen: "tablet" });
  const opening = teacher.context().waitForEvent("page");
  await teacher.getByRole("link", { name: "On a TV or projector" }).click();
  const projector = await opening;
  await expect(projector.getByRole("heading", { name: "Scan to join in" })).toBeVisible();

  await button(teacher, "A whole class").click();
  await button(dialog(teacher).getByRole("group", { name: "Team Red" }), "More").click();
  await dialog(teacher).getByRole("switch", { name: "Typed text on the TV" }).click();
  await button(teacher, "Seat 29 players").click();
  await expect(projector.locator(".seat-chip")).toHaveCount(29);
  await expect(projector.locator(".seat-chip").last()).toBeInViewport({ ratio: 1 });
  await expectAccessible(projector);
  await button(teacher, "A whole class").click();
  await dialog(teacher).getByRole("radio", { name: "3" }).click();
  await button(teacher, "Seat 29 players").click();
  await expect(projector.getByRole("heading", { name: "Team Yellow" })).toBeHidden();
  await button(teacher, "Start").click();

  const watcher = await table.botBeside(teacher);
  await watcher.until(({ room }) => room.phase === "playing");
  expect(teamSizes(watcher)).toEqual([10, 10, 9, 0]);
  expect(new Set(names(watcher)).size).toBe(29);
  expect(watcher.room.options.tv_text).toBe(false);
  await expect(button(teacher, "Pause")).toBeVisible();
  await expect(button(projector, "Pause")).toBeHidden();
});

test("markup stays text, and long German fits the smallest phone, from lobby to ending", async ({
  table,
}) => {
  const markup = ["<b>x</b>", '"><i>'];
  const room = await table.server.createRoom("leglos");
  await table.bot({ code: room.code }, markup[1], "W".repeat(24));
  const page = await table.openAs(room, { screen: "small", locale: "de" });
  await sitDown(page, markup[0]);

  async function expectPlainText() {
    for (const name of markup) await expect(page.getByText(name).first()).toBeAttached();
    await expect(page.locator("b:text-is('x'), i")).toHaveCount(0);
    await expectFits(page);
  }

  await expectPlainText();
  await seatChip(page, "W".repeat(24)).click();
  await expectPlainText();
  await page.keyboard.press("Escape");
  await button(page, "Los geht's").click();
  await button(page, "Menü").click();
  await expectFits(page);
  await button(page, "Spiel beenden").click();
  await button(dialog(page), "Spiel beenden").click();
  await expect(button(page, "Noch einmal")).toBeVisible();
  await expectPlainText();
  await expectAccessible(page);
});

test("a group that is too large for Leg los! picks who plays, and the others stay", async ({ table }) => {
  const room = await table.server.createRoom("activity");
  const host = await table.bot(room, "Fox", "Owl", "Bear", "Frog", "Lion", "Crab", "Duck");
  const guest = await table.bot({ code: room.code }, "Wolf");
  await host.command("switch_game", { game: "leglos" });
  const page = await table.openAs(room, { screen: "small" });
  await button(page, "Pick who plays").click();
  await expect(button(dialog(page), "You need 3 more players.")).toBeDisabled();
  const picked = ["Fox", "Bear", "Frog", "Lion", "Crab", "Duck"];
  for (const name of picked) await button(dialog(page), name).click();
  await expect(button(dialog(page), "Wolf")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Play with these 6").click();
  await button(page, "Start").click();
  await guest.until(({ room }) => room.phase === "playing");
  expect([names(guest), guest.room.mine]).toEqual([picked, []]);
});
