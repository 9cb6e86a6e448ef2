import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GalleryPicture } from "../../games/game";
import { t } from "../../i18n";
import { Button, range } from "../../ui";
import { type Guest, guestsOf } from "../awards/guests";
import type { Collection } from "../collection";
import { posterFile } from "./poster";
import { ShareDialog, type ShareJob } from "./ShareDialog";

/** More would be too small to see on a phone. */
const MOST_POSTER_PICTURES = 36;

interface ShareReplayProps {
  picture: GalleryPicture | undefined;
  onOpen?(): void;
}

export function ShareReplay({ picture, onOpen }: ShareReplayProps): JSX.Element {
  const [job, setJob] = useState<ShareJob | null>(null);

  function open(): void {
    if (!picture) return;
    onOpen?.();
    setJob({ title: picture.term, make: async () => (await import("./replay")).replayFile(picture) });
  }

  return (
    <>
      <Button class="share-replay" icon="send" disabled={!picture} onClick={open}>
        {t("party.share")}
      </Button>
      {job && picture && <ShareDialog job={job} onClose={() => setJob(null)} />}
    </>
  );
}

/** Everyone's latest picture comes before anyone's second. */
function posterPictures(guests: Guest[]): number[] {
  const most = Math.max(...guests.map(({ pictures }) => pictures.length));
  const indexes = range(1, most).flatMap((age) => guests.flatMap(({ pictures }) => pictures.at(-age) ?? []));
  return [...new Set(indexes)].slice(0, MOST_POSTER_PICTURES);
}

export function SharePoster({ collection }: { collection: Collection }): JSX.Element {
  const [job, setJob] = useState<ShareJob | null>(null);
  const title = t("party.poster");

  async function make(): Promise<File> {
    const guests = guestsOf(collection.session.room.peek());
    const pictures = await collection.fetchPictures(posterPictures(guests));
    return posterFile({ title, heading: t("party.poster.heading"), guests, pictures });
  }

  return (
    <>
      <Button icon="file" onClick={() => setJob({ title, make })}>
        {t("party.poster.make")}
      </Button>
      {job && <ShareDialog job={job} onClose={() => setJob(null)} />}
    </>
  );
}
