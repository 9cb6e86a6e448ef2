import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Dialog } from "../ui";
import type { Collection } from "./collection";
import { GameSection } from "./GameSection";
import { Viewer } from "./Viewer";

/** The room's games, the latest first and open. */
export function GalleryDialog({ collection }: { collection: Collection }): JSX.Element {
  const games = collection.games.value;
  const page = collection.page.value;
  const isFull = collection.session.room.value.gallery_full;
  // A dialog that opens later lies on top, so the viewer waits for this one.
  const [opened, setOpened] = useState(false);
  useEffect(() => {
    collection.loadGames();
    setOpened(true);
  }, [collection]);

  return (
    <>
      <Dialog stack wide tall title={t("gallery.title")} onClose={() => collection.show("closed")}>
        {isFull && <p class="problem">{t("gallery.full")}</p>}
        {games.length === 0 && <p role="status">{t("gallery.loading")}</p>}
        {games.map((game, place) => (
          <GameSection key={game.key} collection={collection} game={game} startsOpen={place === 0} />
        ))}
        <p class="hint">{t("gallery.until")}</p>
      </Dialog>
      {opened && typeof page === "number" && <Viewer collection={collection} index={page} />}
    </>
  );
}
