import type { ComponentChildren, RefObject } from "preact";
import { t } from "../../../i18n";
import type { Bench } from "./bench";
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
  return (
    <div class="leglos-table-hint">
      <p>
        <PieceIcon kind="long_stick" />
        {t("leglos.table.swipe")}
      </p>
      <p>
        <PieceIcon kind="large_disk" />
        {t("leglos.table.tap")}
      </p>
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
