// Who sits at the table, and in which language. The default is the hardest case: German, with the longest names.
import { readFileSync } from "node:fs";

export const LANGUAGE = process.env.TOUR_LANGUAGE ?? "de";
export const LOCALE = { locale: LANGUAGE };

const LONG_NAMES = [
  "Wolfswelpenwaschbärwiese",
  "Oma Schmetterling-Möhren",
  "Mümmelmann vom Mohnhügel",
  "Eule",
  "WWWWWWWWWWWWWWWWWWWWWWWW",
  "Marienkäfer",
];

export const NAMES = LANGUAGE === "de" ? LONG_NAMES : ["Fox", "Panda", "Frog", "Owl", "Butterfly", "Lion"];

/** An interface text by its key. */
export function text(key) {
  const [file, ...rest] = key.split(".");
  const path = new URL(`../../../content/languages/${LANGUAGE}/interface/${file}.json`, import.meta.url);
  return JSON.parse(readFileSync(path, "utf8"))[rest.join(".")];
}

/** Presses the button with that text, in the front dialog if there is one. */
export async function press(page, key) {
  const dialogs = page.locator("dialog[open]");
  const scope = (await dialogs.count()) > 0 ? dialogs.last() : page;
  const name = new RegExp(
    `^${text(key)
      .replace(/[?.]/g, "\\$&")
      .replace(/\{\w+\}/g, ".*")}$`,
  );
  await scope.getByRole("button", { name }).first().click();
}

export function seatOf(table, bot) {
  return table.openAs({ code: bot.room.code, token: bot.token }, LOCALE);
}
