import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoxName } from "../games/game";
import { LevelChoice } from "../games/LevelChoice";
import { GAMES } from "../games/registry";
import { t } from "../i18n";
import type { Level } from "../protocol";
import { Button, Dialog, Picture, useBusy } from "../ui";
import { playAlone } from "./open-room";

function SoloDialog({ game, onClose }: { game: BoxName; onClose(): void }): JSX.Element {
  const [level, setLevel] = useState<Level>("medium");
  const [, run] = useBusy();
  return (
    <Dialog stack title={t("start.alone")} onClose={onClose}>
      <LevelChoice game={game} value={level} onChange={setLevel} />
      {GAMES[game].solo.map((way) => (
        <Button
          key={way.name}
          class="solo-way"
          icon="play"
          onClick={() => run(() => playAlone(game, way, level))}
        >
          <span class="field-label">
            {t(way.name)}
            <span class="hint">{t(way.hint)}</span>
          </span>
        </Button>
      ))}
    </Dialog>
  );
}

/** One tap starts the usual game. The other ways and the level are behind the button's narrow end. */
export function PlayAlone({ game }: { game: BoxName }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const [, run] = useBusy();
  const [usual] = GAMES[game].solo;
  return (
    <div class="play-alone">
      <Button onClick={() => run(() => playAlone(game, usual))}>
        <Picture name="robot" />
        {t(usual.name)}
      </Button>
      <Button icon="down" label={t("start.alone_choices")} onClick={() => setChoosing(true)} />
      {choosing && <SoloDialog game={game} onClose={() => setChoosing(false)} />}
    </div>
  );
}
