import "./shelf.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_CHOSEN_PICTURES } from "#generated";
import { countAlbum, readPlace } from "../games/album-store";
import { t } from "../i18n";
import { Button, Icon, Picture, useBusy, useLoaded } from "../ui";
import { AlbumButton } from "./AlbumButton";
import { dayOf, picturesOfDay } from "./picks";
import { type PlayPictures, SPRINT, type Sprint, startSprint } from "./sprint";

function Shelf({
  sprint: { game, places, pictureOf },
  play,
}: {
  sprint: Sprint;
  play: PlayPictures;
}): JSX.Element {
  const [today] = useState(() => dayOf(new Date()));
  const [, run] = useBusy();
  const names = picturesOfDay(places, today, MOST_CHOSEN_PICTURES);
  const count = useLoaded(countAlbum, [])?.count;
  const entries = useLoaded(() => Promise.all(names.map((name) => readPlace(game, name))), []);
  const done = entries?.map((entry) => entry && dayOf(new Date(entry.keptAtMs)) === today) ?? [];
  const left = names.filter((_, index) => !done[index]);
  return (
    <div class="card album-shelf">
      <Button class="album-today" onClick={() => run(() => play(game, left.length > 0 ? left : names))}>
        {t("album.today")}
        <span class="album-today-pictures">
          {names.map((name, index) => (
            <span key={name} data-done={Boolean(done[index])}>
              <Picture name={pictureOf(name)} />
              {done[index] && <Icon name="check" />}
            </span>
          ))}
        </span>
      </Button>
      <Button icon="pencil" onClick={() => run(() => startSprint(play))}>
        {t("album.sprint")}
      </Button>
      <AlbumButton count={count ?? 0} play={play} />
    </div>
  );
}

/** For the start page: today's pictures, a sprint and the album. Nothing here remembers a day that was left out. */
export function AlbumShelf({ play }: { play: PlayPictures }): JSX.Element | null {
  return SPRINT ? <Shelf sprint={SPRINT} play={play} /> : null;
}
