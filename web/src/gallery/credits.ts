import type { GalleryPicture } from "../games/game";
import { listOf, t } from "../i18n";
import { teamName } from "../ui";

export function makerText({ credit, maker }: GalleryPicture): string {
  return t(credit, { name: maker });
}

/** A call that was made aloud may be known only by its team. */
export function guesserText({ guessers, team }: GalleryPicture): string {
  if (guessers.length > 0) return t("gallery.guessed", { names: listOf(guessers) });
  return typeof team === "number" ? t("gallery.guessed", { names: teamName(team) }) : t("gallery.unguessed");
}
