// A child alone collects pictures for the album.
import { expect, test } from "./support/players.js";
import { button, codeOf, dialog } from "./support/room.js";
import { drawTerm, THINKING, tap } from "./support/solo.js";

test("an empty place of the album is drawn for the computer, and a sprint takes one tap", async ({
  table,
}) => {
  const page = await table.open("");
  await expect(page.locator(".album-today img")).toHaveCount(5);
  await tap(page, "My album (0)");
  await dialog(page).getByRole("radio", { name: "Activity Junior" }).tap();
  await tap(page, "snowman");
  await tap(page, "Start drawing");
  await drawTerm(page, "snowman");
  await expect(button(page, "Finish the game")).toBeVisible(THINKING);
  await tap(page, "Finish the game");
  await expect(page.getByRole("heading", { name: "1 picture guessed!" })).toBeVisible();
  await expect(button(page, "snowman").locator("canvas")).toBeVisible();
  const code = codeOf(page);
  await tap(page, "Another picture");
  await expect(button(page, "Start drawing")).toBeVisible();
  expect(codeOf(page)).toBe(code);

  await page.goto(".");
  await expect(button(page, "My album (1)")).toBeVisible();
  await tap(page, "Drawing sprint");
  await expect(page.getByText("5 turns left")).toBeVisible();
});
