import "./harvest.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { readAlbum } from "../games/album-store";
import type { BoxName } from "../games/game";
import { GAMES } from "../games/registry";
import { t } from "../i18n";
import { HomeLink } from "../navigation";
import type { ChosenPicture } from "../protocol";
import { announce, Confetti, FinalButton, playSound, useBusy, useLoaded, useSettled } from "../ui";
import { AlbumButton } from "./AlbumButton";
import { picturesToCollect } from "./picks";
import { EmptyPlace, OwnPicture, usePlaces } from "./places";
import { type PlayPictures, startSprint } from "./sprint";

interface HarvestProps {
  game: BoxName;
  pictures: ChosenPicture[];
  play: PlayPictures;
}

/** The ending of a game of chosen pictures: those that went into the album, and those to try again. */
export function Harvest({ game, pictures, play }: HarvestProps): JSX.Element | null {
  const [, run] = useBusy();
  const parts = usePlaces(game);
  const album = useLoaded(readAlbum, []);
  const settled = useSettled(Boolean(parts && album));
  const count = pictures.filter(({ guessed }) => guessed).length;
  const title = count > 0 ? t("album.harvest", { count }) : t("album.harvest.none");
  useEffect(() => {
    announce(title);
    if (count > 0) playSound("win");
  }, []);
  if (!parts || !album) return null;

  const [places, { read }] = parts;
  const entries = album.entries.filter((entry) => entry.game === game);
  const isSprint = Boolean(GAMES[game].sprint) && pictures.length > 1;
  const playAnother = () => {
    const owned = new Set([...entries, ...pictures].map(({ name }) => name));
    return play(
      game,
      picturesToCollect(
        places.map(({ name }) => name),
        owned,
        1,
      ),
    );
  };
  return (
    <div class="album-harvest">
      {count > 0 && <Confetti />}
      <div class="card stack" inert={!settled}>
        <h2>{title}</h2>
        <ul class="plain-list album-pictures" data-count={pictures.length}>
          {pictures.map(({ name, guessed }) => {
            const entry = guessed && entries.find((kept) => kept.name === name);
            const place = places.find((known) => known.name === name);
            const onMake = () => run(() => play(game, [name]));
            if (entry) return <OwnPicture key={name} entry={entry} read={read} onMake={onMake} />;
            return place && <EmptyPlace key={name} place={place} onMake={onMake} />;
          })}
        </ul>
        {count < pictures.length && <p>{t("album.harvest.retry")}</p>}
        <FinalButton
          variant="primary"
          size="large"
          icon="play"
          onPress={isSprint ? () => startSprint(play) : playAnother}
        >
          {t(isSprint ? "album.harvest.sprint" : "album.harvest.next")}
        </FinalButton>
        <div class="actions">
          <AlbumButton game={game} count={album.entries.length} play={play} />
          <HomeLink />
        </div>
      </div>
    </div>
  );
}
