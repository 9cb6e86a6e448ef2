import type { JSX } from "preact";
import tileRows from "../../../content/pictures/tiles.tsv";
import { TileName } from "../games/leglos/board/TileFace";
import { t } from "../i18n";
import { Hourglass, Picture, range } from "../ui";
import { CutGrid, type Grid } from "./CutGrid";
import { inGroups, type Leaf, type Part } from "./kit";
import { Road } from "./Road";
import { type RuleSections, rulesPart } from "./RulesSheet";
import { WoodTemplates } from "./WoodTemplates";

const TILES: Grid = { columns: 4, width: 38, height: 38 };
const TILES_PER_LEAF = 24;
const BOARD_SIZES = [16, 20];
const MOST_NUMBERS = 20;
const LAST_SCORE = 60;

const RULES: RuleSections = {
  "leglos.rules.idea.title": ["leglos.rules.idea.goal", "print.leglos.players"],
  "print.setup": ["print.leglos.setup", "print.leglos.cubes"],
  "leglos.rules.building.title": [
    "print.leglos.number",
    "leglos.rules.building.wood",
    "leglos.rules.building.skip",
    "leglos.rules.building.silence",
  ],
  "leglos.rules.guessing.title": [
    "leglos.rules.guessing.one_guess",
    "leglos.rules.guessing.cube",
    "leglos.rules.guessing.no_cubes",
    "leglos.rules.guessing.last_piece",
  ],
  "leglos.rules.scoring.title": ["leglos.rules.scoring.points", "print.leglos.next"],
  "leglos.rules.ours.title": ["print.leglos.ours"],
};

export type PictureNames = Map<string, string>;

function rowsOf(table: string): [string, string][] {
  return table
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split("\t") as [string, string]);
}

export async function loadPictureNames(language: string): Promise<PictureNames> {
  const table: { default: string } = await import(`../../../content/languages/${language}/pictures.tsv`);
  return new Map(rowsOf(table.default));
}

function tileLeaves(names: PictureNames): Leaf[] {
  const face = (picture: string): JSX.Element => (
    <div class="print-tile" data-picture={picture}>
      <Picture name={picture} />
      <TileName label={names.get(picture) ?? ""} language={undefined} />
    </div>
  );
  return inGroups(rowsOf(tileRows), TILES_PER_LEAF).map((tiles, index, all) => ({
    title: `${t("print.part.tiles")} ${index + 1}/${all.length}`,
    hint: t("print.hint.tiles"),
    front: <CutGrid grid={TILES} pieces={tiles.map(([front]) => face(front))} />,
    back: <CutGrid back grid={TILES} pieces={tiles.map(([, back]) => face(back))} />,
  }));
}

/** A dot tells 6 from 9. */
function numberLeaf(): Leaf {
  const numbers = range(1, MOST_NUMBERS);
  const face = (number: number): JSX.Element => (
    <div class="print-number">{number === 6 || number === 9 ? `${number}.` : number}</div>
  );
  const pattern = numbers.map((number) => (
    <div key={number} class="print-pattern">
      <Hourglass share={0.6} running={false} />
    </div>
  ));
  return {
    title: t("print.part.numbers"),
    hint: t("print.hint.numbers"),
    front: <CutGrid grid={TILES} pieces={numbers.map(face)} />,
    pattern: <CutGrid back grid={TILES} pieces={pattern} />,
  };
}

function boardLeaf(spaces: number): Leaf {
  const front = (
    <div class="print-board">
      {range(1, spaces).map((number) => (
        <div key={number}>
          <b>{number}</b>
          <span style={{ width: `${TILES.width}mm`, height: `${TILES.height}mm` }} />
        </div>
      ))}
    </div>
  );
  return { title: t("print.board", { count: spaces }), hint: t("print.hint.board"), front };
}

function scoreLeaf(): Leaf {
  const spaces = range(0, LAST_SCORE).map((score) => (
    <g key={score} class="print-score" data-round={score % 5 === 0}>
      <circle r="46" />
      <text y="16">{score}</text>
    </g>
  ));
  const hint = t("print.hint.score", { last: LAST_SCORE });
  return { title: t("print.score"), hint, front: <Road spaces={spaces} /> };
}

export function leglosKit(names: PictureNames): Part[] {
  const wood = { title: t("print.part.wood"), hint: t("print.hint.wood"), front: <WoodTemplates /> };
  return [
    rulesPart("leglos", RULES),
    { name: "tiles", leaves: tileLeaves(names) },
    { name: "numbers", leaves: [numberLeaf()] },
    { name: "boards", leaves: [...BOARD_SIZES.map(boardLeaf), scoreLeaf()] },
    { name: "wood", leaves: [wood] },
  ];
}
