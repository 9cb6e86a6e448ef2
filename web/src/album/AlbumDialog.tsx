import "./album.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ReplayedPhoto } from "../gallery/Photo";
import { type AlbumEntry, readAlbum } from "../games/album-store";
import type { AlbumPlace, BoxName, GalleryPart } from "../games/game";
import { GAME_NAMES, GAMES } from "../games/registry";
import { language, t } from "../i18n";
import { Choice, Dialog, FitText, useLoaded } from "../ui";

function OwnPicture({ entry, read }: { entry: AlbumEntry; read: GalleryPart["read"] }): JSX.Element | null {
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
      </button>
      {open && (
        <Dialog title={picture.term} onClose={() => setOpen(false)}>
          <ReplayedPhoto picture={{ ...picture, language: entry.language }} />
        </Dialog>
      )}
    </li>
  );
}

function EmptyPlaces({ places }: { places: AlbumPlace[] }): JSX.Element | null {
  if (places.length === 0) return null;
  return (
    <>
      <h3>{t("album.missing")}</h3>
      <ul class="plain-list album-missing">
        {places.map(({ name, label, icon }) => (
          <li key={name}>
            {icon}
            <FitText>{label}</FitText>
          </li>
        ))}
      </ul>
    </>
  );
}

function Pages({ game, entries }: { game: BoxName; entries: AlbumEntry[] }): JSX.Element | null {
  const { loadAlbumPlaces, loadGalleryPart } = GAMES[game];
  const parts = useLoaded(() => Promise.all([loadAlbumPlaces(language.value), loadGalleryPart()]), [game]);
  if (!parts) return null;
  const [places, { read }] = parts;
  const empty = places.filter((place) => !entries.some(({ name }) => name === place.name));
  // A picture from another language may have no place in this one, and counts all the same.
  const [count, all] = [entries.length, entries.length + empty.length];
  return (
    <>
      <h3>{t("album.count", { count, all })}</h3>
      {count === 0 ? (
        <p>{t(`${game}.album.hint`)}</p>
      ) : (
        <ul class="plain-list album-pictures">
          {entries.map((entry) => (
            <OwnPicture key={entry.name} entry={entry} read={read} />
          ))}
        </ul>
      )}
      <EmptyPlaces places={empty} />
    </>
  );
}

export function AlbumDialog({ game, onClose }: { game?: BoxName; onClose(): void }): JSX.Element {
  const [chosen, setChosen] = useState(game);
  const album = useLoaded(readAlbum, []);
  const shown = chosen ?? album?.entries[0]?.game ?? (GAME_NAMES[0] as BoxName);
  const options = GAME_NAMES.map((value) => ({ value, label: t(`${value}.name`) }));
  return (
    <Dialog wide tall stack title={t("album.title")} onClose={onClose}>
      {album && (
        <>
          <Choice label={t("album.game")} value={shown} options={options} onChange={setChosen} />
          {!album.isSaved && <p class="problem">{t("album.blocked")}</p>}
          <Pages game={shown} entries={album.entries.filter((entry) => entry.game === shown)} />
        </>
      )}
    </Dialog>
  );
}
