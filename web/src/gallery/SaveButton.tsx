import type { JSX } from "preact";
import { download } from "../browser/download";
import type { GalleryPicture } from "../games/game";
import { dateText, t } from "../i18n";
import { Button, toast, useBusy } from "../ui";
import { paintPoster } from "./poster";

function fileName(title: string): string {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${["sandglass", ...words].join("-")}.png`;
}

async function save(pictures: GalleryPicture[], title: string): Promise<void> {
  const game = t(pictures[0]?.gameName ?? "gallery.title");
  const day = dateText(new Date());
  const canvas = await paintPoster(pictures, `${game} · ${day}`);
  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!file) throw new Error("The canvas is too large for this device.");
  download(file, fileName(title));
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
      variant="primary"
      icon="download"
      aria-busy={busy}
      disabled={disabled}
      onClick={() => run(() => save(pictures, title).catch(() => toast(t("gallery.not_saved"))))}
    >
      {children}
    </Button>
  );
}
