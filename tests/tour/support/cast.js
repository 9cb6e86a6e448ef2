// Who sits at the table, and in which language. The default is the hardest case: the longest texts and names.
import { compile, patternOf } from "../../../scripts/web/messages.mjs";
import { readTexts } from "../../../scripts/web/texts.mjs";
import { LONGEST } from "./languages.js";

export const LANGUAGE = process.env.TOUR_LANGUAGE || LONGEST;
export const LOCALE = { locale: LANGUAGE };

const TEXTS = readTexts(LANGUAGE);

/** Two are in the language's own script, so that directions meet. */
export const NAMES = [
  "Wolfswelpenwaschbärwiese",
  `${TEXTS["animal.butterfly"]} ${TEXTS["animal.penguin"]}-`.repeat(3).slice(0, 23).concat("2"),
  "Mümmelmann vom Mohnhügel",
  TEXTS["animal.owl"],
  "WWWWWWWWWWWWWWWWWWWWWWWW",
  "Marienkäfer",
];

/** Playwright reads a no-break space in a button's name as a plain one. */
const loosePattern = (message, values) => patternOf(message, values).replace(/\s/g, "\\s");

/** An interface text by its key. One with placeholders is a pattern. */
export function text(key, values) {
  const message = compile(TEXTS[key]);
  return typeof message === "string" ? message : new RegExp(loosePattern(message, values));
}

/** Presses the button with that text, in the front dialog if there is one. */
export async function press(page, key, values) {
  const dialogs = page.locator("dialog[open]");
  const scope = (await dialogs.count()) > 0 ? dialogs.last() : page;
  const name = new RegExp(`^${loosePattern(compile(TEXTS[key]), values)}$`);
  await scope.getByRole("button", { name }).first().click();
}

export function seatOf(table, bot) {
  return table.openAs({ code: bot.room.code, token: bot.token }, LOCALE);
}
