/** The wood that is left. A piece is picked with a tap, dragged to the table, or taken with Enter. */
import type { RefObject } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../i18n";
import { announce } from "../../../ui";
import type { Bench } from "./bench";
import { takeNew } from "./keyboard";
import { isOnSurface, isStick, KINDS, type Kind } from "./pieces";
import { describeHand, touchOn } from "./Table";
import { WoodPiece } from "./WoodPicture";

export function PieceIcon({ kind }: { kind: Kind }) {
  const half = isStick(kind) ? 470 : 350;
  return (
    <svg class="leglos-piece-icon" viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`} aria-hidden="true">
      <WoodPiece piece={{ kind, x: 0, y: 0, angle: 315 }} />
    </svg>
  );
}

interface TrayProps {
  bench: Bench;
  surface: RefObject<HTMLDivElement | null>;
  locked: boolean;
}

function Compartment({ bench, surface, locked, kind }: TrayProps & { kind: Kind }) {
  const count = bench.wood.supply()[kind];
  const drag = useMemo<{ id?: number }>(() => ({}), [bench, locked]);
  const usable = !locked && count > 0;

  function grab(event: PointerEvent): void {
    if (!usable || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.id = event.pointerId;
  }

  function carry(event: PointerEvent): void {
    if (drag.id !== event.pointerId || !surface.current) return;
    const { x, y } = touchOn(surface.current, event);
    const isOver = event.type !== "pointercancel" && isOnSurface({ x, y });
    bench.held.value = isOver ? { index: null, piece: { kind, x, y, angle: 0 } } : null;
  }

  function drop(event: PointerEvent): void {
    if (drag.id !== event.pointerId) return;
    carry(event);
    delete drag.id;
    if (bench.held.value) layFromTray();
    else bench.pick(kind);
  }

  function layFromTray(): void {
    const index = bench.wood.pieces().length;
    bench.putDown();
    // A stick from the tray lies level, so it will want turning next.
    if (isStick(kind)) bench.selected.value = index;
  }

  function takeByKey(event: MouseEvent): void {
    const byPointer = event.detail > 0;
    if (byPointer || !usable) return;
    takeNew(bench, kind);
    surface.current?.focus();
    announce(describeHand(bench));
  }

  return (
    <button
      type="button"
      class="leglos-compartment"
      aria-label={t("leglos.tray.left", { kind: t(`leglos.kind.${kind}`), count })}
      aria-pressed={bench.tapKind() === kind}
      aria-disabled={!usable}
      onPointerDown={grab}
      onPointerMove={carry}
      onPointerUp={drop}
      onPointerCancel={drop}
      onClick={takeByKey}
    >
      <PieceIcon kind={kind} />
      <span>{count}</span>
    </button>
  );
}

export function Tray(props: TrayProps) {
  return (
    <fieldset class="leglos-tray" aria-label={t("leglos.tray.title")}>
      {KINDS.map((kind) => (
        <Compartment key={kind} kind={kind} {...props} />
      ))}
    </fieldset>
  );
}
