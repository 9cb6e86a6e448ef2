/** A stick picture in words, for a guesser who can't see. It tells what lies there, and never what it might be. */
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { announce, hush, narrates } from "../../../ui";
import type { Piece } from "../pieces";
import { encloses, shapeClosedBy } from "./outline";
import { placingOf, slantOf } from "./placing";

function kindText(piece: Piece, number: number): string {
  const { kind } = piece;
  return kind === "long_stick" || kind === "short_stick"
    ? t(`wood.words.${kind}.${slantOf(piece)}`, { number })
    : t(`wood.words.${kind}`, { number });
}

function shapeText(piece: Piece, others: readonly Piece[]): string | null {
  const closed = shapeClosedBy(piece, others);
  if (closed) return t("wood.words.closes", { count: closed.length });
  const around = others
    .map((other, index) => shapeClosedBy(other, others.slice(0, index)))
    .find((corners) => corners && encloses(corners, piece));
  return around ? t("wood.words.in_shape", { count: around.length }) : null;
}

/** Whole sentences that share nothing but the pieces' numbers, so that no language has to fit them together. */
function pieceText(pieces: readonly Piece[], piece: Piece, others: readonly Piece[]): string {
  const numberOf = (which: Piece | undefined): number => (which ? pieces.indexOf(which) + 1 : 0);
  const placing = placingOf(piece, others);
  const sentences = [
    kindText(piece, numberOf(piece)),
    placing &&
      t(`wood.words.${placing.relation}`, {
        other: numberOf(placing.other),
        second: numberOf(placing.second),
      }),
    placing?.touches && t("wood.words.touches"),
    shapeText(piece, others),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A line for each piece, told by those that were laid before it. */
export function pictureLines(pieces: readonly Piece[]): string[] {
  return pieces.map((piece, index) => pieceText(pieces, piece, pieces.slice(0, index)));
}

function changeLines(before: readonly Piece[], pieces: readonly Piece[]): string[] {
  const gone = before.length - pieces.length;
  if (gone === 1) return [t("wood.words.taken_back", { number: before.length })];
  return pieces.flatMap((piece, index) => {
    const old = before[index];
    if (!old) return [pieceText(pieces, piece, pieces.slice(0, index))];
    if (old.x === piece.x && old.y === piece.y && old.angle === piece.angle) return [];
    const others = pieces.filter((other) => other !== piece);
    return [t("wood.words.moved"), pieceText(pieces, piece, others)];
  });
}

/** Announces each piece as it is laid, moved or taken back. */
export function useTelling(pieces: readonly Piece[]): void {
  const told = useRef<readonly Piece[]>([]);
  useEffect(() => {
    for (const line of changeLines(told.current, pieces)) announce(line);
    told.current = pieces;
  }, [pieces]);
  // A voice that has fallen behind must not talk of this picture during the next.
  useEffect(
    () => () => {
      if (narrates.peek()) hush();
    },
    [],
  );
}
