import "./kit.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ADVANCED_TILES, BASIC_TILES } from "#generated";
import tileRows from "../../../../../content/pictures/tiles.tsv";
import { language, t } from "../../../i18n";
import { CutGrid, type Grid } from "../../../paper/CutGrid";
import { inGroups, type Kit, type Leaf, type Part } from "../../../paper/kit";
import { Road } from "../../../paper/Road";
import { type RuleSections, rulesPart } from "../../../paper/RulesSheet";
import { Hourglass, Picture, range, useLoaded } from "../../../ui";
import { rowsOf } from "../../table";
import { loadPictureNames, type PictureNames } from "../../wood/board/picture-names";
import { TileName } from "../../wood/board/TileFace";
import { Cover } from "../lobby/Cover";
import { WoodTemplates } from "./WoodTemplates";

const TILES: Grid = { columns: 4, width: 38, height: 38 };
const TILES_PER_LEAF = 24;
const BOARD_SIZES = [BASIC_TILES, ADVANCED_TILES];
const LAST_SCORE = 60;

const RULES: RuleSections = [
  ["leglos.rules.idea.title", "leglos.rules.idea.goal", "leglos.print.players"],
  ["print.setup", "leglos.print.setup", "leglos.print.cubes"],
  [
    "leglos.rules.building.title",
    "leglos.print.number",
    "leglos.rules.building.wood",
    "leglos.rules.building.skip",
    "leglos.rules.building.silence",
  ],
  [
    "leglos.rules.guessing.title",
    "leglos.rules.guessing.one_guess",
    "leglos.rules.guessing.cube",
    "leglos.rules.guessing.no_cubes",
    "leglos.rules.guessing.last_piece",
  ],
  ["leglos.rules.scoring.title", "leglos.rules.scoring.points", "leglos.print.next"],
  ["print.ours", "leglos.print.ours"],
];

function tileLeaves(names: PictureNames): Leaf[] {
  const face = (picture: string): JSX.Element => (
    <div class="print-tile" data-picture={picture}>
      <Picture name={picture} />
      <TileName label={names.get(picture) ?? ""} language={undefined} />
    </div>
  );
  return inGroups(rowsOf(tileRows), TILES_PER_LEAF).map((tiles, index, all) => ({
    title: t("print.sheet", { title: t("leglos.print.part.tiles"), number: index + 1, total: all.length }),
    hint: t("leglos.print.hint.tiles"),
    front: <CutGrid grid={TILES} pieces={tiles.map(([front]) => face(front))} />,
    back: <CutGrid back grid={TILES} pieces={tiles.map(([, back]) => face(back))} />,
  }));
}

/** A dot tells 6 from 9. */
function numberLeaf(): Leaf {
  const numbers = range(1, ADVANCED_TILES);
  const face = (number: number): JSX.Element => (
    <div class="print-pattern print-number">{number === 6 || number === 9 ? `${number}.` : number}</div>
  );
  const pattern = numbers.map((number) => (
    <div key={number} class="print-pattern">
      <Hourglass share={0.6} running={false} />
    </div>
  ));
  return {
    title: t("leglos.print.part.numbers"),
    hint: t("leglos.print.hint.numbers"),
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
  return { title: t("leglos.print.board", { count: spaces }), hint: t("leglos.print.hint.board"), front };
}

function scoreLeaf(): Leaf {
  const spaces = range(0, LAST_SCORE).map((score) => (
    <g key={score} class="print-score" data-round={score % 5 === 0}>
      <circle r="46" />
      <text y="16">{score}</text>
    </g>
  ));
  const hint = t("leglos.print.hint.score", { last: LAST_SCORE });
  return { title: t("leglos.print.score"), hint, front: <Road spaces={spaces} /> };
}

function partsOf(names: PictureNames): Part[] {
  const wood = {
    title: t("leglos.print.part.wood"),
    hint: t("leglos.print.hint.wood"),
    front: <WoodTemplates />,
  };
  return [
    rulesPart("leglos", Cover, RULES),
    { name: "tiles", title: "leglos.print.part.tiles", leaves: tileLeaves(names) },
    { name: "numbers", title: "leglos.print.part.numbers", leaves: [numberLeaf()] },
    {
      name: "boards",
      title: "leglos.print.part.boards",
      leaves: [...BOARD_SIZES.map(boardLeaf), scoreLeaf()],
    },
    { name: "wood", title: "leglos.print.part.wood", leaves: [wood] },
  ];
}

export const kit: Kit = {
  twoSided: true,
  oneSidedHint: "leglos.print.one_sided",
  useContent(chosen) {
    const code = language.value;
    const names = useLoaded(() => (chosen ? loadPictureNames(code) : null), [chosen, code]);
    return { parts: useMemo(() => partsOf(names ?? new Map()), [names, code]), ready: Boolean(names) };
  },
};
