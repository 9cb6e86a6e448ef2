import "./slideshow.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button, useTimeout } from "../ui";
import type { Collection } from "./collection";
import { ReplayedPhoto, replayMs } from "./Photo";

/** How long a finished picture stays. */
const LINGER_MS = 4000;

/** For a TV, which nobody taps: one picture after the other, the best first, each as it was made. */
export function Slideshow({ collection, onEnd }: { collection: Collection; onEnd(): void }): JSX.Element {
  const [wanted, setPlace] = useState(0);
  const [paused, setPaused] = useState(false);
  const { highlights } = collection.session.room.value;
  const indexes = [...new Set([...highlights, ...(collection.games.value[0]?.indexes ?? [])])];
  const pictures = [...collection.pictures(indexes)];
  // The host may wipe the last picture while it is shown.
  const place = wanted < pictures.length ? wanted : 0;
  const [index, picture] = pictures[place] ?? [];
  const advance = (): void => (place + 1 < pictures.length ? setPlace(place + 1) : onEnd());
  useEffect(() => collection.loadGames(1), [collection]);
  useEffect(() => collection.loadPictures(indexes), [collection, indexes.length]);
  useTimeout(advance, picture && !paused ? replayMs(picture) + LINGER_MS : false, [
    index,
    paused,
    pictures.length,
  ]);

  return (
    <section class="gallery-show" aria-label={t("gallery.title")}>
      {picture && (
        <>
          <ReplayedPhoto key={index} picture={picture} />
          <div class="gallery-show-controls">
            <Button
              variant="ghost"
              icon={paused ? "play" : "pause"}
              label={t(paused ? "gallery.go_on" : "gallery.hold")}
              onClick={() => setPaused(!paused)}
            />
            <p>{t("gallery.position", { number: place + 1, total: pictures.length })}</p>
            <Button variant="ghost" icon="next" label={t("gallery.next")} onClick={advance} />
          </div>
        </>
      )}
    </section>
  );
}
