// Who sits at the table, and in which language. The default is the hardest case: German, with the longest names.
import { compile, patternOf } from "../../../scripts/web/messages.mjs";
import { readTexts } from "../../../scripts/web/texts.mjs";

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

const TEXTS = readTexts(LANGUAGE);

/** An interface text by its key. One with placeholders is a pattern. */
export function text(key, values) {
  const message = compile(TEXTS[key]);
  return typeof message === "string" ? message : new RegExp(patternOf(message, values));
}

/** Presses the button with that text, in the front dialog if there is one. */
export async function press(page, key) {
  const dialogs = page.locator("dialog[open]");
  const scope = (await dialogs.count()) > 0 ? dialogs.last() : page;
  const name = new RegExp(`^${patternOf(compile(TEXTS[key]))}$`);
  await scope.getByRole("button", { name }).first().click();
}

export function seatOf(table, bot) {
  return table.openAs({ code: bot.room.code, token: bot.token }, LOCALE);
}
