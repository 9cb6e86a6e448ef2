import "./styles/wipe.css";
import type { JSX } from "preact";
import { t } from "../../i18n";
import { ConfirmButton, Dialog } from "../../ui";
import type { Piece } from "./pieces";
import { WoodPicture } from "./WoodPicture";

export interface WipeDialogProps {
  /** The round's pictures in the order of their making, so that a new one moves no other. */
  pictures: { table: Piece[] }[];
  onWipe(attempt: number): unknown;
  onClose(): void;
}

export function WipeDialog({ pictures: all, onWipe, onClose }: WipeDialogProps): JSX.Element {
  const pictures = all
    .map(({ table }, attempt) => ({ table, attempt }))
    .filter(({ table }) => table.length > 0);
  return (
    <Dialog stack tall title={t("wood.wipe")} onClose={onClose}>
      {pictures.length === 0 && <p>{t("wood.wipe.nothing")}</p>}
      <ul class="plain-list wood-wipe">
        {pictures.map(({ table, attempt }) => (
          <li key={attempt}>
            <WoodPicture pieces={table} crop />
            <ConfirmButton
              icon="eraser"
              action={t("wood.wipe.this")}
              consequence={t("wood.wipe.text")}
              onConfirm={() => onWipe(attempt)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
