import { t } from "../../../i18n";
import type { Piece } from "../pieces";
import { pictureLines, useTelling } from "./telling";

/** The picture for those who can't see it: told as it grows, and there to be read again. */
export function InWords({ pieces }: { pieces: readonly Piece[] }) {
  useTelling(pieces);
  return (
    <ul class="sr-only" aria-label={t("wood.table.pieces", { count: pieces.length })}>
      {pictureLines(pieces).map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}
