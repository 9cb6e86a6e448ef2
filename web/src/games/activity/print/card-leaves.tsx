/** The sheets of cards: three terms to a card, or one term with its picture. */
import type { JSX } from "preact";
import { OPEN_ROUND_POINTS } from "#generated";
import { t } from "../../../i18n";
import { CutGrid, type Grid } from "../../../paper/CutGrid";
import { inGroups, type Leaf } from "../../../paper/kit";
import type { Mode } from "../../../protocol";
import { ModeSymbol } from "../ModeSymbol";
import { TermPicture } from "../pictures/TermPicture";
import { MODES } from "../protocol";
import type { Card, CardLine, PicturedLine } from "./cards";

const ROWS = 5;
const WORD_CARDS: Grid = { columns: 3, width: 62, height: 46.5 };
const PICTURE_CARDS: Grid = { columns: 4, width: 46.5, height: 46.5 };

/** In points. The longest word must fit a line, and the whole term the given lines. */
function letterSize(term: string, lines = 3): number {
  const longestWord = Math.max(...term.split(/[\s-]/).map((word) => word.length));
  return Math.max(7.5, Math.min(13, 185 / longestWord, (110 * lines) / term.length));
}

/** In points. The longest hint takes three small lines. */
const hintSize = (hint: string): number => Math.max(5, Math.min(9, 400 / hint.length));

function Points({ points }: { points: number | undefined }): JSX.Element {
  return (
    <b class="print-points" data-open={points === OPEN_ROUND_POINTS}>
      {points}
    </b>
  );
}

function Line({ line: { mode, term, hint, points } }: { line: CardLine }): JSX.Element {
  return (
    <div class="print-card-line" data-mode={mode}>
      <ModeSymbol mode={mode} />
      <div>
        <div
          class="print-term"
          dir="auto"
          style={{ fontSize: `${letterSize(term ?? " ", hint ? 1.6 : 3)}pt` }}
        >
          {term}
        </div>
        {hint && (
          <div class="print-term-hint" dir="auto" style={{ fontSize: `${hintSize(hint)}pt` }}>
            {hint}
          </div>
        )}
      </div>
      <Points points={points} />
    </div>
  );
}

function wordCard(card: Card): JSX.Element {
  return (
    <div class="print-card">
      {card.map((line) => (
        <Line key={line.mode} line={line} />
      ))}
    </div>
  );
}

function pictureCard({ mode, term, points, picture }: PicturedLine): JSX.Element {
  return (
    <div class="print-picture-card" data-mode={mode}>
      <ModeSymbol mode={mode} />
      <TermPicture name={picture} />
      <span class="print-term">{term}</span>
      <Points points={points} />
    </div>
  );
}

function cardBack(modes: readonly Mode[]): JSX.Element {
  return (
    <div class="print-pattern">
      {modes.map((mode) => (
        <ModeSymbol key={mode} mode={mode} />
      ))}
    </div>
  );
}

export function cardLeaves(cards: Card[]): Leaf[] {
  return inGroups(cards, WORD_CARDS.columns * ROWS).map((group, index, all) => ({
    title: t("print.sheet", { title: t("activity.print.part.cards"), number: index + 1, total: all.length }),
    hint: t("activity.print.hint.cards"),
    front: <CutGrid grid={WORD_CARDS} pieces={group.map(wordCard)} />,
    pattern: <CutGrid back grid={WORD_CARDS} pieces={group.map(() => cardBack(MODES))} />,
  }));
}

/** A picture card's back shows its mode, so that a child finds the right pile face down. */
export function pictureLeaves(lines: PicturedLine[]): Leaf[] {
  return inGroups(lines, PICTURE_CARDS.columns * ROWS).map((group, index, all) => ({
    title: t("print.sheet", { title: t("print.picture_cards"), number: index + 1, total: all.length }),
    hint: t("print.picture_cards.hint"),
    front: <CutGrid grid={PICTURE_CARDS} pieces={group.map(pictureCard)} />,
    pattern: <CutGrid back grid={PICTURE_CARDS} pieces={group.map(({ mode }) => cardBack([mode]))} />,
  }));
}
