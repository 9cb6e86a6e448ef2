import "./kit.css";
import { useMemo, useState } from "preact/hooks";
import { FULL_FINISH, MAX_TEAMS, MIN_POINTS, SHORT_FINISH } from "#generated";
import { language, t } from "../../../i18n";
import { CutGrid, type Grid } from "../../../paper/CutGrid";
import type { Kit, Leaf, Part } from "../../../paper/kit";
import { Road } from "../../../paper/Road";
import { type RuleSections, rulesPart } from "../../../paper/RulesSheet";
import type { Mode } from "../../../protocol";
import { range, teamName, useLoaded } from "../../../ui";
import { Cover } from "../help/Cover";
import { preloadTermPictures } from "../pictures/TermPicture";
import { MODES } from "../protocol";
import { listNamedInAddress } from "../terms/saved-lists";
import { Pawn } from "../track/Pawn";
import { Space } from "../track/Space";
import { CardSource, type Source } from "./CardSource";
import { cardLeaves, pictureLeaves } from "./card-leaves";
import { loadDeck, loadList } from "./cards";
import { DeckChoices, type Pile, pickFrom, WHOLE_DECK } from "./DeckChoices";

const PAWNS: Grid = { columns: 4, width: 20, height: 92 };
const TRACK_SPACES = [FULL_FINISH - 1, SHORT_FINISH - 1];
const BLANK_SPACES = MIN_POINTS - 1;
/** Every order of the three modes once: evenly spread, but in no cycle of three (rule A14). */
const SYMBOLS = [..."012120201021210102"].map((digit) => MODES[Number(digit)] as Mode);

const RULES: RuleSections = [
  ["activity.rules.title.setup", "activity.rules.teams", "activity.print.setup"],
  ["activity.rules.title.turn", "activity.rules.order", "activity.print.card", "activity.rules.perform"],
  ["activity.rules.title.modes", "activity.rules.draw", "activity.rules.describe", "activity.rules.act"],
  ["activity.rules.title.open", "activity.rules.open_round"],
  ["activity.rules.title.winning", "activity.rules.finish"],
  ["print.ours", "activity.print.timer", "activity.print.ours"],
];

function trackLeaf(count: number): Leaf {
  const symbols = range(0, count - BLANK_SPACES - 1).map((at) => SYMBOLS[at % SYMBOLS.length] as Mode);
  const kinds = ["start", ...Array<"blank">(BLANK_SPACES).fill("blank"), ...symbols, "finish"] as const;
  return {
    title: t("activity.print.track", { count }),
    hint: t("activity.print.hint.track"),
    front: <Road spaces={kinds.map((kind, position) => <Space key={position} kind={kind} />)} />,
  };
}

/** A strip that folds into a tent, with the pawn upright on both of its sides. */
function pawnLeaf(): Leaf {
  const strips = range(0, MAX_TEAMS - 1).map((team) => (
    <div key={team} class="print-pawn">
      <span />
      <Pawn team={team} />
      <Pawn team={team} />
      <span>{teamName(team)}</span>
    </div>
  ));
  return {
    title: t("activity.print.part.pawns"),
    hint: t("activity.print.hint.pawns"),
    front: <CutGrid grid={PAWNS} pieces={strips} />,
  };
}

function partsOf({ cards, pictured }: Pile): Part[] {
  return [
    rulesPart("activity", Cover, RULES),
    {
      name: "tracks",
      title: "activity.print.part.tracks",
      leaves: TRACK_SPACES.map(trackLeaf),
    },
    { name: "pawns", title: "activity.print.part.pawns", leaves: [pawnLeaf()] },
    {
      name: "cards",
      title: "activity.print.part.cards",
      leaves: [...cardLeaves(cards), ...pictureLeaves(pictured)],
    },
  ];
}

export const kit: Kit = {
  // The cards need no backs, so they start out sparing ink.
  twoSided: false,
  oneSidedHint: "activity.print.one_sided",
  // A link from the lobby asks for one list's cards and nothing else.
  askedWithout: () => listNamedInAddress() && ["rules", "tracks", "pawns"],
  useContent(chosen) {
    const [source, setSource] = useState<Source>(() => {
      const list = listNamedInAddress();
      return list ? { list } : null;
    });
    const code = language.value;
    const load = () => (source ? loadList(source.list) : loadDeck(code));
    const cards = useLoaded(() => (chosen ? load() : null), [chosen, source ?? code]);
    const dealt = cards && "cards" in cards ? cards.cards : undefined;
    const [choice, setChoice] = useState(WHOLE_DECK);
    // A group's own terms have neither topics nor pictures.
    const pile = useMemo(() => pickFrom(dealt ?? [], source ? WHOLE_DECK : choice), [dealt, choice]);
    return {
      parts: useMemo(() => partsOf(pile), [pile, code]),
      ready: Boolean(dealt) && (pile.pictured.length === 0 || preloadTermPictures()),
      choices: (
        <>
          {!source && <DeckChoices choice={choice} onChange={setChoice} />}
          <CardSource
            source={source}
            cards={cards}
            count={pile.cards.length + pile.pictured.length}
            onChange={setSource}
          />
        </>
      ),
    };
  },
};
