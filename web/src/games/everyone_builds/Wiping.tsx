import { WipeDialog, type WipeDialogProps } from "../wood/WipeDialog";
import type { BuildsView } from "./protocol";
import { shownPictures } from "./shown";

export function Wiping({ game, ...rest }: Omit<WipeDialogProps, "pictures"> & { game: BuildsView }) {
  return <WipeDialog pictures={shownPictures(game)} {...rest} />;
}
