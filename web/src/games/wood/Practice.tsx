/** A table of one's own, to try the wood while the lobby fills. Nothing here is sent anywhere. */
import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button, Picture, playSound } from "../../ui";
import { Bench, type Wood } from "./bench";
import { FULL_SUPPLY, type Piece, supplyWithout } from "./pieces";
import { PRACTICE_PICTURES } from "./samples";
import { Workbench } from "./Workbench";

function practiceWood(): Wood {
  const laid = signal<readonly Piece[]>([]);
  return {
    pieces: () => laid.value,
    supply: () => supplyWithout(FULL_SUPPLY, laid.value),
    put(index, piece) {
      laid.value = [...laid.value.slice(0, index), piece, ...laid.value.slice(index + 1)];
      playSound("place");
    },
    takeBackMs: () => Number.POSITIVE_INFINITY,
    takeBack() {
      laid.value = laid.value.slice(0, -1);
    },
  };
}

export function Practice() {
  const [tries, setTries] = useState(0);
  const bench = useMemo(() => new Bench(practiceWood()), [tries]);
  const picture = PRACTICE_PICTURES[tries % PRACTICE_PICTURES.length] ?? PRACTICE_PICTURES[0];
  return (
    <div class="wood-practice">
      <div class="wood-practice-task">
        <Picture name={picture} />
        <p aria-live="polite">{t(`wood.practice.${picture}`)}</p>
        <Button icon="rotate" onClick={() => setTries(tries + 1)}>
          {t("wood.practice.another")}
        </Button>
      </div>
      <Workbench bench={bench} locked={false} />
      <p class="hint">{t("wood.practice.hint")}</p>
    </div>
  );
}
