import type { JSX } from "preact";
import type { SessionProps } from "../games/game";
import { t } from "../i18n";
import { Button, Picture } from "../ui";
import { albumOf } from "./album";
import { GalleryDialog } from "./GalleryDialog";
import { Slideshow } from "./Slideshow";

/** The way to the last game's pictures: a button, or on a TV the pictures themselves. */
export function Gallery({ session }: SessionProps): JSX.Element {
  const { gallery, language } = session.room.value;
  const album = albumOf(session);
  if (session.tv) return <Slideshow album={album} language={language} />;
  return (
    <>
      <Button class="gallery-open" onClick={() => album.show("all")}>
        <Picture name="framed-picture" />
        {t("gallery.open", { count: gallery })}
      </Button>
      {album.page.value !== "closed" && <GalleryDialog album={album} language={language} />}
    </>
  );
}
