import type { ComponentChildren, RefObject } from "preact";
import { t } from "../../../i18n";
import type { Bench } from "./bench";
import { isStick } from "./pieces";
import { BuildingTable } from "./Table";
import { PieceIcon, Tray } from "./Tray";

interface WorkbenchProps {
  bench: Bench;
  surface: RefObject<HTMLDivElement | null>;
  locked: boolean;
  /** What lies over the table. */
  children?: ComponentChildren;
}

function GestureHint({ bench }: { bench: Bench }) {
  if (bench.wood.pieces().length > 0 || bench.held.value) return null;
  const stick = bench.swipeKind("long_stick");
  const tapped = bench.tapKind();
  return (
    <div class="leglos-table-hint">
      {stick && (
        <p>
          <PieceIcon kind={stick} />
          {t("leglos.table.swipe")}
        </p>
      )}
      {tapped && (
        <p>
          <PieceIcon kind={tapped} />
          {t(isStick(tapped) ? "leglos.table.tap_stick" : "leglos.table.tap")}
        </p>
      )}
    </div>
  );
}

/** The table and the tray together: all that an artist builds with. */
export function Workbench({ children, ...props }: WorkbenchProps) {
  return (
    <div class="leglos-wood">
      <div class="leglos-workbench">
        <BuildingTable {...props}>
          {!props.locked && <GestureHint bench={props.bench} />}
          {children}
        </BuildingTable>
        <Tray {...props} />
      </div>
    </div>
  );
}
