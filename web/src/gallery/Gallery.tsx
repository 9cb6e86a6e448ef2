import type { JSX } from "preact";
import { t } from "../i18n";
import { Button, Picture } from "../ui";
import type { Collection } from "./collection";
import { GalleryDialog } from "./GalleryDialog";

/** The way to the room's pictures. */
export function Gallery({ collection, count }: { collection: Collection; count: number }): JSX.Element {
  return (
    <>
      <Button class="gallery-open" onClick={() => collection.show("all")}>
        <Picture name="framed-picture" />
        {count > 0 ? t("gallery.open", { count }) : t("gallery.open_scores")}
      </Button>
      {collection.page.value !== "closed" && <GalleryDialog collection={collection} />}
    </>
  );
}
