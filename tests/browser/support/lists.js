// Steps that bring a list into the lobby.
import { writeXlsx } from "hucre/xlsx";
import { expect } from "./players.js";
import { button, dialog } from "./room.js";

/** The bytes of a workbook. `sheets` maps each sheet's name to its rows. */
export async function workbookOf(sheets, write = writeXlsx) {
  return Buffer.from(await write({ sheets: Object.entries(sheets).map(([name, rows]) => ({ name, rows })) }));
}

export async function pickFile(page, action, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, action).click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** Answers "only these, or mixed?". */
export async function chooseDeck(page, answer = "Only these") {
  await button(dialog(page), answer).click();
  await expect(page.locator("dialog")).toHaveCount(0);
}

/** The host of an English lobby imports `[term, translation]` rows from an .xlsx file, and plays only these. */
export async function importWorkbook(page, pairs) {
  await button(page, "Bring a list").click();
  await pickFile(
    page,
    "Pick a file",
    "Week 12.xlsx",
    await workbookOf({ Words: [["English", "German"], ...pairs] }),
  );
  await button(dialog(page), `Use ${pairs.length} terms`).click();
  await chooseDeck(page);
}
