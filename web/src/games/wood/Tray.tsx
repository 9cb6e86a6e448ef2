/** The wood that is left. A piece is taken with a tap or with Enter, or dragged to the table. */

import type { ComponentChildren, RefObject } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Contacts, type Reader } from "../../surface/contacts";
import { isOnSurface } from "../../surface/geometry";
import { announce, Button, classes, useTimeout } from "../../ui";
import type { Bench } from "./bench";
import { carrying } from "./gesture";
import { takeNew } from "./keyboard";
import { isStick, KINDS, type Kind, type Supply } from "./pieces";
import { describeHand } from "./Table";
import { WoodPiece } from "./WoodPicture";

const SLOP_PX = 16;

export function PieceIcon({ kind }: { kind: Kind }) {
  const half = isStick(kind) ? 470 : 350;
  return (
    <svg class="wood-piece-icon" viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`} aria-hidden="true">
      <WoodPiece piece={{ kind, x: 0, y: 0, angle: 315 }} />
    </svg>
  );
}

const stockText = (kind: Kind, count: number): string =>
  t("wood.tray.left", { kind: t(`wood.kind.${kind}`), count });

interface TrayProps {
  bench: Bench;
  surface: RefObject<HTMLDivElement | null>;
  locked: boolean;
}

function compartmentReader(bench: Bench, kind: Kind): Reader {
  return () => ({
    slopPx: SLOP_PX,
    tap: () => bench.take(kind),
    drag: () =>
      carrying(bench, ({ x, y }) =>
        isOnSurface({ x, y }) ? { index: null, piece: { kind, x, y, angle: 0 } } : null,
      ),
  });
}

function Compartment({ bench, surface, locked, kind }: TrayProps & { kind: Kind }) {
  const count = bench.wood.supply()[kind];
  const usable = !locked && count > 0;
  const contacts = useMemo(
    () =>
      new Contacts(usable ? compartmentReader(bench, kind) : () => null, { surface: () => surface.current }),
    [bench, usable],
  );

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
      class={classes("wood-compartment", bench.taken.value === kind && "wood-taken")}
      aria-label={stockText(kind, count)}
      aria-pressed={bench.tapKind() === kind}
      aria-disabled={!usable}
      data-repeats
      {...contacts.handlers}
      onClick={takeByKey}
    >
      <PieceIcon kind={kind} />
      <span>{count}</span>
    </button>
  );
}

/** A bar on it runs down while a new piece can still return. Too late, it still takes a tap, and says why. */
function UndoButton({ bench, locked }: TrayProps) {
  const [, redraw] = useState({});
  const leftMs = locked ? 0 : bench.takeBackMs();
  const runsOut = leftMs > 0 && Number.isFinite(leftMs);
  useTimeout(() => redraw({}), runsOut && leftMs);
  const count = bench.wood.pieces().length;
  const bar = useMemo(
    () => runsOut && <i key={count} style={{ animationDuration: `${leftMs}ms` }} />,
    [runsOut, count],
  );
  return (
    <Button
      class="wood-undo"
      icon="undo"
      label={t("wood.tray.undo")}
      aria-disabled={locked || !bench.canUndo()}
      onClick={() => locked || bench.undo()}
    >
      {bar}
    </Button>
  );
}

export function Tray({ children, ...props }: TrayProps & { children?: ComponentChildren }) {
  return (
    <fieldset class="wood-tray" aria-label={t("wood.tray.title")}>
      {children}
      {KINDS.map((kind) => (
        <Compartment key={kind} kind={kind} {...props} />
      ))}
      <UndoButton {...props} />
    </fieldset>
  );
}

/** The artist's tray, as the others see it. */
export function Stock({ supply, children }: { supply: Supply; children: ComponentChildren }) {
  return (
    <div class="wood-tray wood-stock">
      {children}
      {KINDS.map((kind) => (
        <span
          key={kind}
          class="wood-compartment"
          role="img"
          aria-label={stockText(kind, supply[kind])}
          data-empty={supply[kind] === 0}
        >
          <PieceIcon kind={kind} />
          <span>{supply[kind]}</span>
        </span>
      ))}
    </div>
  );
}
