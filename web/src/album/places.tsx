/** A place of the album, with the picture that was made for it, or still empty. */
import "./album.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ReplayedPhoto } from "../gallery/Photo";
import type { AlbumEntry } from "../games/album-store";
import type { AlbumPlace, BoxName, GalleryPart } from "../games/game";
import { GAMES } from "../games/registry";
import { Stars } from "../games/Stars";
import { starsOf } from "../games/star-rating";
import { language, t } from "../i18n";
import { Button, Dialog, FitText, pictureUrl, useLoaded } from "../ui";

export function usePlaces(game: BoxName): [AlbumPlace[], GalleryPart] | undefined {
  const { loadAlbumPlaces, loadGalleryPart } = GAMES[game];
  return useLoaded(() => Promise.all([loadAlbumPlaces(language.value), loadGalleryPart()]), [game]);
}

interface OwnPictureProps {
  entry: AlbumEntry;
  read: GalleryPart["read"];
  /** Absent if this language has no place for it. */
  onMake?(): void;
}

export function OwnPicture({ entry, read, onMake }: OwnPictureProps): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const picture = read(entry);
  if (!picture) return null;
  return (
    <li>
      <button type="button" class="gallery-photo" onClick={() => setOpen(true)}>
        <span class="gallery-art">{picture.show(1)}</span>
        <FitText>
          <span lang={entry.language}>{picture.term}</span>
        </FitText>
        {starsOf(entry) > 0 && <Stars count={starsOf(entry)} />}
      </button>
      {open && (
        <Dialog stack title={picture.term} onClose={() => setOpen(false)}>
          <ReplayedPhoto picture={{ ...picture, language: entry.language }} />
          {onMake && (
            <Button icon="rotate" onClick={onMake}>
              {t("album.again")}
            </Button>
          )}
        </Dialog>
      )}
    </li>
  );
}

export function EmptyPlace({ place, onMake }: { place: AlbumPlace; onMake(): void }): JSX.Element {
  return (
    <li>
      <button type="button" class="album-place" onClick={onMake}>
        <img class="picture" loading="lazy" src={pictureUrl(place.picture)} alt="" />
        <FitText>{place.label}</FitText>
      </button>
    </li>
  );
}
