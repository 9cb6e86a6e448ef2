import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type AlbumEntry, readAlbum } from "../games/album-store";
import type { BoxName } from "../games/game";
import { GAME_NAMES } from "../games/registry";
import { t } from "../i18n";
import { Choice, Dialog, useBusy, useLoaded } from "../ui";
import { EmptyPlace, OwnPicture, usePlaces } from "./places";
import type { PlayPictures } from "./sprint";

interface PagesProps {
  game: BoxName;
  entries: AlbumEntry[];
  play: PlayPictures;
}

function Pages({ game, entries, play }: PagesProps): JSX.Element | null {
  const [, run] = useBusy();
  const parts = usePlaces(game);
  if (!parts) return null;
  const [places, { read }] = parts;
  const maker = (name: string) => () => run(() => play(game, [name]));
  const hasPlace = (name: string): boolean => places.some((place) => place.name === name);
  const empty = places.filter((place) => !entries.some(({ name }) => name === place.name));
  // A picture from another language may have no place in this one, and counts all the same.
  const [count, all] = [entries.length, entries.length + empty.length];
  return (
    <>
      <h3>{t("album.count", { count, all })}</h3>
      <p>{t(`${game}.album.hint`)}</p>
      {count > 0 && (
        <ul class="plain-list album-pictures">
          {entries.map((entry) => (
            <OwnPicture
              key={entry.name}
              entry={entry}
              read={read}
              onMake={hasPlace(entry.name) ? maker(entry.name) : undefined}
            />
          ))}
        </ul>
      )}
      {empty.length > 0 && <h3>{t("album.missing")}</h3>}
      <ul class="plain-list album-missing">
        {empty.map((place) => (
          <EmptyPlace key={place.name} place={place} onMake={maker(place.name)} />
        ))}
      </ul>
    </>
  );
}

interface AlbumDialogProps {
  game?: BoxName;
  play: PlayPictures;
  onClose(): void;
}

export function AlbumDialog({ game, play, onClose }: AlbumDialogProps): JSX.Element {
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
          <Pages game={shown} entries={album.entries.filter((entry) => entry.game === shown)} play={play} />
        </>
      )}
    </Dialog>
  );
}
