/** A list of equal cells that fills the space it is given, so that nothing ever scrolls. */
import type { ComponentChildren, Ref } from "preact";
import { range, type Size, useSize } from "../../../ui";

export interface GridShape {
  /** The limits of a cell's width, as a multiple of its height. */
  narrowest: number;
  widest: number;
  /** A ragged last row must make the cells this many times larger to be worth it. */
  fullRowsBonus: number;
  /** The number of rows to keep to, unless that makes the cells lower than `LOWEST_CELL_PX`. */
  usualRows?: number;
}

const LOWEST_CELL_PX = 36;

function cellFor(space: Size, count: number, columns: number, shape: GridShape) {
  const { narrowest, widest, fullRowsBonus } = shape;
  const width = space.width / columns;
  const height = space.height / Math.ceil(count / columns);
  const cell = { width: Math.min(width, height * widest), height: Math.min(height, width / narrowest) };
  const merit = Math.sqrt(cell.width * cell.height) * (count % columns === 0 ? fullRowsBonus : 1);
  return { ...cell, columns, merit };
}

function bestCell(space: Size, count: number, shape: GridShape): ReturnType<typeof cellFor> {
  const usual = shape.usualRows && cellFor(space, count, Math.ceil(count / shape.usualRows), shape);
  if (usual && usual.height >= LOWEST_CELL_PX) return usual;
  return range(1, Math.max(1, count))
    .map((columns) => cellFor(space, count, columns, shape))
    .reduce((best, other) => (other.merit > best.merit ? other : best));
}

interface FitGridProps {
  count: number;
  shape: GridShape;
  label: string;
  class: string;
  listRef?: Ref<HTMLOListElement>;
  children: ComponentChildren;
}

export function FitGrid({ count, shape, label, class: name, listRef = null, children }: FitGridProps) {
  const [element, space] = useSize<HTMLDivElement>();
  const cell = bestCell(space, count, shape);
  const style = {
    "--columns": cell.columns,
    "--cell-width": `${Math.floor(cell.width)}px`,
    "--cell-height": `${Math.floor(cell.height)}px`,
  };
  return (
    <div ref={element} class={`wood-fit ${name}`}>
      <ol ref={listRef} class="plain-list" style={style} aria-label={label}>
        {children}
      </ol>
    </div>
  );
}
