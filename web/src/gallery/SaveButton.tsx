import type { JSX } from "preact";
import { download } from "../browser/download";
import type { GalleryPicture } from "../games/game";
import { t } from "../i18n";
import { Button, toast, useBusy } from "../ui";
import { posterFile } from "./share/poster";

async function save(pictures: GalleryPicture[], title: string): Promise<void> {
  const file = await posterFile({ title, heading: t(pictures[0]?.gameName ?? "gallery.title"), pictures });
  download(file, file.name);
}

interface SaveButtonProps {
  pictures: GalleryPicture[];
  /** Names the file. */
  title: string;
  disabled?: boolean;
  children: string;
}

/** Saves pictures as one PNG. */
export function SaveButton({ pictures, title, disabled, children }: SaveButtonProps): JSX.Element {
  const [busy, run] = useBusy();
  return (
    <Button
      icon="download"
      aria-busy={busy}
      disabled={disabled}
      onClick={() => run(() => save(pictures, title).catch(() => toast(t("gallery.not_saved"))))}
    >
      {children}
    </Button>
  );
}
