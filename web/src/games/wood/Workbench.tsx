import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Icon, useSize, useTimeout } from "../../ui";
import type { Bench } from "./bench";
import { isStick } from "./pieces";
import { BuildingTable } from "./Table";
import { PieceIcon, Tray } from "./Tray";

const ADVICE_MS = 4000;

interface WorkbenchProps {
  bench: Bench;
  locked: boolean;
  /** What stands in the tray, beside the wood. */
  inTray?: ComponentChildren;
  /** What lies over the table. */
  children?: ComponentChildren;
}

function GestureHint({ bench }: { bench: Bench }) {
  if (bench.wood.pieces().length > 0 || bench.held.value) return null;
  const stick = bench.swipeKind("long_stick");
  const tapped = bench.tapKind();
  return (
    <div class="wood-table-hint">
      {stick && (
        <p>
          <PieceIcon kind={stick} />
          {t("wood.table.swipe")}
        </p>
      )}
      {tapped && (
        <p>
          <PieceIcon kind={tapped} />
          {t(isStick(tapped) ? "wood.table.tap_stick" : "wood.table.tap")}
        </p>
      )}
      <p>
        <Icon name="move" />
        {t("wood.table.select")}
      </p>
    </div>
  );
}

function Advice({ bench }: { bench: Bench }) {
  const advice = bench.advice.value;
  useTimeout(() => bench.forgetAdvice(), ADVICE_MS, [advice]);
  return (
    advice && (
      <p class="wood-advice" role="alert">
        {t(advice.textKey)}
      </p>
    )
  );
}

/** The table and the tray together: all that an artist builds with. */
export function Workbench({ bench, locked, inTray, children }: WorkbenchProps) {
  const [surface, { width }] = useSize<HTMLDivElement>();
  const shared = { bench, surface, locked };
  return (
    <div class="wood-area">
      <div class="wood-workbench">
        <BuildingTable {...shared} widthPx={width}>
          {!locked && <GestureHint bench={bench} />}
          {children}
          <Advice bench={bench} />
        </BuildingTable>
        <Tray {...shared}>{inTray}</Tray>
      </div>
    </div>
  );
}
