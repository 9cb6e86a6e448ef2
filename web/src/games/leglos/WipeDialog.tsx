import "./styles/wipe.css";
import type { JSX } from "preact";
import { t } from "../../i18n";
import { ConfirmButton, Dialog } from "../../ui";
import type { LeglosView } from "./protocol";
import { WoodPicture } from "./wood/WoodPicture";

interface WipeDialogProps {
  game: LeglosView;
  onWipe(attempt: number): unknown;
  onClose(): void;
}

/** The round's pictures in the order of their making, so that a new one moves no other. */
export function WipeDialog({ game, onWipe, onClose }: WipeDialogProps): JSX.Element {
  const pictures = [...game.attempts, game]
    .map(({ table }, attempt) => ({ table, attempt }))
    .filter(({ table }) => table.length > 0);
  return (
    <Dialog stack tall title={t("leglos.wipe")} onClose={onClose}>
      {pictures.length === 0 && <p>{t("leglos.wipe.nothing")}</p>}
      <ul class="plain-list leglos-wipe">
        {pictures.map(({ table, attempt }) => (
          <li key={attempt}>
            <WoodPicture pieces={table} crop />
            <ConfirmButton
              icon="eraser"
              action={t("leglos.wipe.this")}
              consequence={t("leglos.wipe.text")}
              onConfirm={() => onWipe(attempt)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
