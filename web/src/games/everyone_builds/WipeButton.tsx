import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { isViewOf } from "../../protocol";
import { Button, lazy } from "../../ui";
import type { WipeProps } from "../game";

const Wiping = lazy(async () => (await import("./Wiping")).Wiping);

/** It stays for the whole game, so that the menu doesn't move as the phases pass. */
export function WipeButton({ session, onWiped }: WipeProps) {
  const view = session.view.value;
  const game = isViewOf(view, "everyone_builds") ? view.game : null;
  const [round, setRound] = useState<number | null>(null);
  if (!game || game.phase === "over") return null;
  const wipe = (attempt: number) => session.command("wipe", { attempt }).then(onWiped);
  return (
    <>
      <Button icon="eraser" onClick={() => setRound(game.round)}>
        {t("wood.wipe")}
      </Button>
      {round === game.round && <Wiping game={game} onWipe={wipe} onClose={() => setRound(null)} />}
    </>
  );
}
