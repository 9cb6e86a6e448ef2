// The decks' pictures and topics, as the command line and the route give them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { MODES, readTerms } from "../../scripts/deck.mjs";
import { languageCodes } from "../../scripts/web/texts.mjs";
import { PROGRAM, serve } from "./support/program.js";

const words = (...flags) => spawnSync(PROGRAM, ["words", ...flags], { encoding: "utf8" });
const rowsOf = (text) =>
  text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => line.split("\t"));

/** The deck as its files have it, in the route's form. */
function cardsInFiles(language) {
  const piles = MODES.map((mode) =>
    readTerms(language)
      .filter((term) => term.mode === mode)
      .map(({ term, points, picture, topics }) => ({ term, mode, points, picture: picture || null, topics })),
  );
  return piles[0].map((_, card) => piles.map((pile) => pile[card]));
}

for (const language of languageCodes()) {
  test(`export --long adds the picture and the topics to each ${language} line`, () => {
    const expected = cardsInFiles(language).flatMap((terms, card) =>
      terms.map(({ term, mode, points, picture, topics }) => [
        `${card + 1}`,
        mode,
        `${points}`,
        term,
        picture ?? "",
        topics.join(","),
      ]),
    );
    assert.deepEqual(rowsOf(words("export", "--language", language, "--long").stdout), expected);
    assert.deepEqual(
      rowsOf(words("export", "--language", language).stdout),
      expected.map((row) => row.slice(0, 4)),
    );
  });

  test(`export --concepts names the concept of each ${language} term`, () => {
    const expected = readTerms(language).map(({ concept, term }) => [concept, term]);
    const printed = rowsOf(words("export", "--language", language, "--concepts").stdout);
    assert.deepEqual(printed.sort(), expected.sort());
  });

  test(`the ${language} deck's route has each term's picture and topics`, async (t) => {
    const server = await serve(t);
    assert.deepEqual(await (await server.fetch(`api/deck/${language}`)).json(), {
      cards: cardsInFiles(language),
    });
  });
}

test("--long is refused where it means nothing", () => {
  const { status, stderr } = words("check", "-", "--long");
  assert.equal(status, 2);
  assert.match(stderr, /--long goes only with export/);
});
