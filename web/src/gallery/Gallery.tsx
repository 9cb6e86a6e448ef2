import type { JSX } from "preact";
import { t } from "../i18n";
import { Button, Picture } from "../ui";
import type { Collection } from "./collection";
import { GalleryDialog } from "./GalleryDialog";
import { Slideshow } from "./Slideshow";

/** The way to the room's pictures: a button, or on a TV the latest game's pictures themselves. */
export function Gallery({ collection, count }: { collection: Collection; count: number }): JSX.Element {
  if (collection.session.tv) return <Slideshow collection={collection} />;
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
