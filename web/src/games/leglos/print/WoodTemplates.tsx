import type { JSX } from "preact";
import { GUESSING_CUBES, MAX_PLAYERS } from "#generated";
import { CutGrid, Drawing, type Grid } from "../../../paper/CutGrid";
import { AREA } from "../../../paper/kit";
import { marker, range } from "../../../ui";
import { FULL_SUPPLY, KINDS, type Kind, SIZE } from "../../wood/pieces";
import { Outline, PAINT } from "../../wood/WoodPicture";

/** Makes a long stick 90 mm, and keeps the proportions of the pieces on screen. */
const MM_PER_UNIT = 0.075;
const GAP = 3;
const CUBES: Grid = { columns: GUESSING_CUBES + 1, width: 15, height: 15 };

/** Where each kind's first row lies, how far apart its rows are, and how many pieces a row has. */
const ROWS: Record<Kind, { y: number; step: number; across: number }> = {
  long_stick: { y: 107, step: 9.5, across: 2 },
  short_stick: { y: 145, step: 9.5, across: 4 },
  large_disk: { y: 200.5, step: 0, across: 4 },
  small_disk: { y: 233.3, step: 0, across: 8 },
};

function Pieces({ kind }: { kind: Kind }): JSX.Element {
  const { y, step, across } = ROWS[kind];
  const pitch = SIZE[kind] * MM_PER_UNIT + GAP;
  const place = (index: number): string => {
    const x = AREA.width / 2 + ((index % across) - (across - 1) / 2) * pitch;
    return `translate(${x} ${y + Math.floor(index / across) * step}) scale(${MM_PER_UNIT})`;
  };
  return (
    <g data-kind={kind} fill={PAINT[kind].face} stroke={PAINT[kind].rim} stroke-width="6">
      {range(0, FULL_SUPPLY[kind] - 1).map((index) => (
        <Outline key={index} kind={kind} transform={place(index)} />
      ))}
    </g>
  );
}

function FlatCube({ player }: { player: number }): JSX.Element {
  const { color, textColor, path } = marker(player);
  return (
    <svg class="print-cube" viewBox="-10 -10 44 44" aria-hidden="true">
      <rect x="-7" y="-7" width="38" height="38" rx="6" fill={color} />
      <path d={path} fill={textColor} />
    </svg>
  );
}

/** Each player's cubes as flat counters, and below them every stick and disk at its real size. */
export function WoodTemplates(): JSX.Element {
  const cubes = range(0, MAX_PLAYERS * CUBES.columns - 1).map((index) => (
    <FlatCube key={index} player={Math.floor(index / CUBES.columns)} />
  ));
  return (
    <>
      <CutGrid grid={CUBES} pieces={cubes} />
      <Drawing>
        {KINDS.map((kind) => (
          <Pieces key={kind} kind={kind} />
        ))}
      </Drawing>
    </>
  );
}
