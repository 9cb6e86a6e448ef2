import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { isViewOf } from "../../protocol";
import { Button, lazy } from "../../ui";
import type { WipeProps } from "../game";

const WipeDialog = lazy(async () => (await import("../wood/WipeDialog")).WipeDialog);

/** It stays for the whole round, so that the menu doesn't move as wood comes and goes. */
export function WipeButton({ session, onWiped }: WipeProps): JSX.Element | null {
  const view = session.view.value;
  const game = isViewOf(view, "leglos") ? view.game : null;
  const [round, setRound] = useState<number | null>(null);
  if (game?.phase !== "build" && game?.phase !== "tally") return null;
  const wipe = (attempt: number) => session.command("wipe", { attempt }).then(onWiped);
  return (
    <>
      <Button icon="eraser" onClick={() => setRound(game.round)}>
        {t("wood.wipe")}
      </Button>
      {round === game.round && (
        <WipeDialog pictures={[...game.attempts, game]} onWipe={wipe} onClose={() => setRound(null)} />
      )}
    </>
  );
}
