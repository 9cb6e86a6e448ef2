import { chooseDeck, pickFile } from "./support/lists.js";
import { expect, expectAccessible, expectFits, test } from "./support/players.js";
import { button, confirm, dialog, takeOver } from "./support/room.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const PNG_START = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

/** As a German spreadsheet saves it: Windows-1252, semicolons, a title, and a term twice. */
const SPREADSHEET = Buffer.from(
  [
    "Lernwörter Woche 12;;",
    "Punkte;Begriff;Art",
    "5;Käsebrötchen;Zeichnen",
    "5;Fußgängerübergang;Erklären",
    "5;Zähne putzen;Pantomime",
    "5;Käsebrötchen;Zeichnen",
  ].join("\r\n"),
  "latin1",
);
const TERM_OF_MODE = { draw: "Käsebrötchen", describe: "Fußgängerübergang", act: "Zähne putzen" };

const card = (page) => page.locator(".terms");

async function paste(page, text) {
  await dialog(page).getByLabel("Type or paste your terms").fill(text);
  await button(page, "Use these").click();
}

async function hostLobby(table, options) {
  return table.openAs(await table.server.createRoom("activity"), options);
}

test("a German game is played to the end with an imported Windows-1252 file", async ({ table }) => {
  const room = await table.server.createRoom("activity", "de");
  const host = await table.openAs(room, { screen: "small", locale: "de-DE" });
  const players = await table.bot({ code: room.code }, "Eule", "Bär", "Fuchs", "Igel");
  await button(host, "Liste mitbringen").click();
  await expectFits(host);
  await pickFile(host, "Datei wählen", "Woche 12.csv", SPREADSHEET);
  await dialog(host)
    .getByRole("radio", { name: /^(Lernwörter|Käsebrötchen|Fußgängerübergang)$/ })
    .click();

  await expect(dialog(host)).toContainText("Zeile 6: „Käsebrötchen“ kommt doppelt vor und zählt einmal.");
  await expectFits(host);
  await expectAccessible(host);
  await button(host, "3 Begriffe nehmen").click();
  await chooseDeck(host, "Nur diese");
  await expect(card(host)).toContainText("3 Begriffe aus der Liste");
  await expect(host.getByText("Zähne putzen")).toHaveCount(0);

  await host.getByRole("radio", { name: /24/ }).click();
  await players.until(({ room }) => room.settings.deck === "own" && room.settings.short_track);
  await expectFits(host);
  await expectAccessible(host);
  await button(host, "Los geht's").click();

  await players.until(({ game }) => game);
  while (players.game.phase !== "over") {
    const { performer, team, teams, mode } = players.game;
    const mate = teams.find((other) => other.team === team).seats.find((seat) => seat !== performer);
    await players.move("begin", { seat: performer });
    const text = TERM_OF_MODE[mode].toLowerCase().replace("ä", "ae").replace("ß", "ss");
    expect(await players.move("guess", { seat: mate, text })).toMatchObject({ verdict: "right" });
    if (players.game.phase === "over") break;
    await expect(host.locator(".act-term")).toHaveText(TERM_OF_MODE[mode]);
    await players.move("next", { seat: performer });
  }
  await expect(host.locator(".ending h2")).toContainText("gewinnt");
});

test("a bad list is explained, and leaves the old one and what was typed", async ({ table }) => {
  const host = await hostLobby(table);
  await button(host, "Bring a list").click();
  await paste(host, `volcano\n${MARKUP}`);
  await button(host, "Use 2 terms").click();
  await chooseDeck(host);
  await button(host, "Another list").click();
  const problem = dialog(host).getByRole("alert");
  const bad = "term,points\nkite,3\nrocket,9";
  await paste(host, bad);
  await expect(problem).toHaveText(
    "Line 3: “9” doesn't work as points.Write 3, 4, 5 or 6, or leave it empty. Or choose the columns differently above.",
  );
  await host.keyboard.press("Escape");
  await expect(dialog(host).locator("textarea")).toHaveValue(bad);
  await expectAccessible(host);
  await pickFile(host, "Pick a file", "board.png", Buffer.concat([PNG_START, Buffer.alloc(3_000_000)]));
  await expect(problem).toContainText("This is a picture.");
  await expect(problem).toContainText("The room's list stays as it was.");
  await pickFile(host, "Pick a file", "nothing.txt", Buffer.alloc(0));
  await expect(problem).toContainText("There are no terms in it.");
  await expect(dialog(host).locator(".terms-saved li")).toHaveText(["My list 2 terms"]);
  await host.keyboard.press("Escape");

  await button(host, "Edit").click();
  await expect(dialog(host).getByRole("listitem")).toHaveText(["volcano", MARKUP]);
  await expect(dialog(host).locator("img")).toHaveCount(0);
  await expectAccessible(host);
  await host.keyboard.press("Escape");
  await button(card(host), "Remove").click();
  await confirm(host, "Remove");
  await expect(button(host, "Bring a list")).toBeVisible();
});

test("the browser remembers lists for the next room, prints them and forgets them", async ({ table }) => {
  const host = await hostLobby(table, { screen: "tablet" });
  for (const text of ["comet\nlighthouse\nyawning\nsledge", "igloo"]) {
    await card(host).getByRole("button", { name: /list$/ }).click();
    await host.getByLabel("Name of the list").fill("Week 1 & more");
    await paste(host, text);
    await chooseDeck(host);
  }
  await host.goto(".");
  await host.getByRole("region", { name: "Activity Junior" }).locator(".button-primary").click();
  await button(host, "Bring a list").click();
  await expect(host.locator(".terms-saved li")).toHaveText([
    "Week 1 & more (2) 1 term",
    "Week 1 & more 4 terms",
  ]);
  await button(host, "Forget “Week 1 & more (2)”").click();
  await button(host, "Yes, forget “Week 1 & more (2)”").click();
  await expect(host.locator(".terms-saved li")).toHaveCount(1);

  const opened = host.context().waitForEvent("page");
  await host.getByRole("link", { name: "Print “Week 1 & more” as cards" }).click();
  const printPage = await opened;
  await expect(printPage.locator(".print-term")).toHaveText([
    "comet",
    "lighthouse",
    "yawning",
    "sledge",
    "",
    "",
  ]);
  await expect(button(printPage, "Print 1 page")).toBeEnabled();
  await printPage.close();
  await button(host, "Week 1 & more 4 terms").click();
  await expect(card(host)).toContainText("4 terms from the list");
});

test("a full browser says that it can't remember a list, and keeps the earlier ones", async ({ table }) => {
  const host = await hostLobby(table);
  await button(host, "Bring a list").click();
  await paste(host, "igloo");
  await chooseDeck(host);
  await button(host, "Another list").click();
  await host.evaluate(() => {
    for (let size = 1 << 23; size > 500; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  const terms = Array.from({ length: 10_000 }, (_, index) => `Robot ${index}`).join("\n");
  await pickFile(host, "Pick a file", "robots.txt", Buffer.from(terms));
  await button(host, "Use 10,000 terms").click();
  await expect(host.locator(".toast")).toContainText("no room to remember it");
  await chooseDeck(host);
  await expect(card(host)).toContainText("10,000 terms from the list");
  await button(host, "Another list").click();
  await expect(host.locator(".terms-saved li")).toHaveText(["My list 1 term"]);
});

test("a guest's term reaches no device unasked until its card comes up", async ({ table }) => {
  const room = await table.server.createRoom("activity");
  const host = await table.bot(room, "Owl", "Bear", "Fox");
  const heard = [];
  host.on("message", (message) => heard.push(JSON.stringify(message)));
  const guest = await takeOver(table, await table.bot({ code: room.code }, "Hare"), { screen: "small" });
  const field = guest.getByLabel("Slip in a secret term");
  await field.fill(MARKUP);
  await field.press("Enter");
  await expect(card(guest)).toContainText("Your term is in the pile.");
  await expect(field).toHaveValue("");
  await expect(button(guest, "Bring a list")).toHaveCount(0);
  await expectFits(guest);
  await expectAccessible(guest);
  await host.command("configure", { settings: { deck: "own" } });
  expect(host.room.terms.from_guests).toBe(1);
  expect(heard.join()).not.toContain("onerror");

  await host.command("start");
  await host.move("pass");
  await expect(guest.locator(".act-term")).toHaveText(MARKUP);
});
