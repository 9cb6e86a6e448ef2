import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoxName } from "../games/game";
import { t } from "../i18n";
import { Button, lazy } from "../ui";
import type { PlayPictures } from "./sprint";

const AlbumDialog = lazy(async () => (await import("./AlbumDialog")).AlbumDialog);

interface AlbumButtonProps {
  /** Without it, the album opens at its newest picture. */
  game?: BoxName;
  /** Of its pictures, to show on the button. */
  count?: number;
  play: PlayPictures;
}

export function AlbumButton({ game, count, play }: AlbumButtonProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="book" onClick={() => setOpen(true)}>
        {count === undefined ? t("album.title") : t("album.title_with_count", { count })}
      </Button>
      {open && <AlbumDialog game={game} play={play} onClose={() => setOpen(false)} />}
    </>
  );
}
