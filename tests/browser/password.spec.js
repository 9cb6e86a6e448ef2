import { expect, expectAccessible, expectFits, Table, test } from "./support/players.js";
import { button, dialog, seatChip } from "./support/room.js";
import { Server } from "./support/server.js";

test("a server's password is asked for once, and again when it has changed", async ({ browser }) => {
  const server = await Server.start(["--room-password", "first"]);
  const table = new Table(browser, server);
  try {
    const page = await table.open("", { screen: "small" });
    const leglos = page.getByRole("region", { name: "Leg los!" });
    const field = page.getByLabel("Password", { exact: true });
    const type = (text) => field.fill(text).then(() => field.press("Enter"));

    await button(leglos, "Play together").click();
    await button(dialog(page), "Close").click();
    await button(leglos, "Play together").click();
    await type("wrong");
    await expect(page.getByRole("alert")).toHaveText("That's not the password. Try again.");
    await expectFits(page);
    await expectAccessible(page);
    await type("first ");
    await expect(page).toHaveURL(/\/r\//);
    await table.join(page.url().slice(-6), "Guest");
    await expect(seatChip(page, "Guest")).toBeVisible();

    await page.goto(".");
    await button(leglos, "Play against the computer").click();
    await expect(page).toHaveURL(/\/r\//);

    await page.goto(".");
    await server.kill("SIGTERM");
    server.flags = ["--room-password", "second"];
    await server.run();
    await button(leglos, "Play on this device").click();
    await dialog(page).getByRole("button", { name: /start/i }).click();
    await expect(dialog(page)).toContainText("The password has changed.");
    await type("second");
    await expect(page.locator(".room")).toBeVisible();
    await expect(page.locator("dialog[open]")).toHaveCount(0);
    expect(table.faults).toEqual([]);
  } finally {
    await table.clear();
    await server.stop();
  }
});
