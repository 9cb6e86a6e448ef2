import type { JSX } from "preact";
import { ModeSymbol } from "../games/activity/ModeSymbol";
import { Pawn } from "../games/activity/track/Pawn";
import { Space } from "../games/activity/track/Space";
import { MODES, type Mode } from "../games/activity/view";
import { t } from "../i18n";
import { range, teamName } from "../ui";
import { CutGrid, type Grid } from "./CutGrid";
import { type Card, type CardLine, OPEN_ROUND_POINTS } from "./cards";
import { inGroups, type Leaf, type Part } from "./kit";
import { Road } from "./Road";
import { type RuleSections, rulesPart } from "./RulesSheet";

const CARDS: Grid = { columns: 3, width: 62, height: 46.5 };
const CARDS_PER_LEAF = 15;
const PAWNS: Grid = { columns: 4, width: 20, height: 92 };
const TEAMS = 4;
const TRACK_SPACES = [48, 24];
const BLANK_SPACES = 2;
/** Every order of the three modes once: evenly spread, but in no cycle of three (rule A14). */
const SYMBOLS = [..."012120201021210102"].map((digit) => MODES[Number(digit)] as Mode);

const RULES: RuleSections = {
  "activity.rules.title.setup": ["activity.rules.teams", "print.activity.setup"],
  "activity.rules.title.turn": ["activity.rules.order", "print.activity.card", "activity.rules.perform"],
  "activity.rules.title.modes": ["activity.rules.draw", "activity.rules.describe", "activity.rules.act"],
  "activity.rules.title.open": ["activity.rules.open_round"],
  "activity.rules.title.winning": ["activity.rules.finish"],
  "leglos.rules.ours.title": ["print.activity.timer", "print.activity.ours"],
};

/** In points. The longest word must fit a line, and the whole term three. */
function letterSize(term: string): number {
  const longestWord = Math.max(...term.split(/[\s-]/).map((word) => word.length));
  return Math.max(7.5, Math.min(13, 185 / longestWord, 330 / term.length));
}

function Line({ line: { mode, term, points } }: { line: CardLine }): JSX.Element {
  return (
    <div class="print-card-line" data-mode={mode}>
      <ModeSymbol mode={mode} />
      <span class="print-term" style={{ fontSize: `${letterSize(term ?? " ")}pt` }}>
        {term}
      </span>
      <b data-open={points === OPEN_ROUND_POINTS}>{points}</b>
    </div>
  );
}

function cardLeaves(cards: Card[]): Leaf[] {
  const face = (card: Card): JSX.Element => (
    <div class="print-card">
      {card.map((line) => (
        <Line key={line.mode} line={line} />
      ))}
    </div>
  );
  const pattern = (
    <div class="print-pattern">
      {MODES.map((mode) => (
        <ModeSymbol key={mode} mode={mode} />
      ))}
    </div>
  );
  return inGroups(cards, CARDS_PER_LEAF).map((group, index, all) => ({
    title: `${t("print.part.cards")} ${index + 1}/${all.length}`,
    hint: t("print.hint.cards"),
    front: <CutGrid grid={CARDS} pieces={group.map(face)} />,
    pattern: <CutGrid back grid={CARDS} pieces={group.map(() => pattern)} />,
  }));
}

function trackLeaf(count: number): Leaf {
  const symbols = range(0, count - BLANK_SPACES - 1).map((at) => SYMBOLS[at % SYMBOLS.length] as Mode);
  const kinds = ["start", ...Array<"blank">(BLANK_SPACES).fill("blank"), ...symbols, "finish"] as const;
  return {
    title: t("print.track", { count }),
    hint: t("print.hint.track"),
    front: <Road spaces={kinds.map((kind, position) => <Space key={position} kind={kind} />)} />,
  };
}

/** A strip that folds into a tent, with the pawn upright on both of its sides. */
function pawnLeaf(): Leaf {
  const strips = range(0, TEAMS - 1).map((team) => (
    <div key={team} class="print-pawn">
      <span />
      <Pawn team={team} />
      <Pawn team={team} />
      <span>{teamName(team)}</span>
    </div>
  ));
  return {
    title: t("print.part.pawns"),
    hint: t("print.hint.pawns"),
    front: <CutGrid grid={PAWNS} pieces={strips} />,
  };
}

export function activityKit(cards: Card[]): Part[] {
  return [
    rulesPart("activity", RULES),
    { name: "tracks", leaves: TRACK_SPACES.map(trackLeaf) },
    { name: "pawns", leaves: [pawnLeaf()] },
    { name: "cards", leaves: cardLeaves(cards) },
  ];
}
