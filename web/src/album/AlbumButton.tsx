import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoxName } from "../games/game";
import { t } from "../i18n";
import { Button, lazy } from "../ui";

const AlbumDialog = lazy(async () => (await import("./AlbumDialog")).AlbumDialog);

/** Without a `game`, the album opens at its newest picture. */
export function AlbumButton({ game, variant }: { game?: BoxName; variant?: "ghost" }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} icon="book" onClick={() => setOpen(true)}>
        {t("album.title")}
      </Button>
      {open && <AlbumDialog game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
