import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameName } from "../connection/protocol";
import { GAME_NAMES } from "../games/registry";
import { language, languages, setLanguage, t } from "../i18n";
import { PageLink } from "../navigation";
import { listNamedInAddress } from "../terms/saved-lists";
import { Button, Choice, Picture, Toggle, toast, useBusy } from "../ui";
import { activityKit } from "./activity-kit";
import { CardSource, type Source, sourceOf } from "./CardSource";
import { loadDeck, loadList } from "./cards";
import { PAPERS, type Paper, type Part, pagesOf, usualPaper } from "./kit";
import { leglosKit, loadPictureNames } from "./leglos-kit";
import { PageHead } from "./PageHead";
import { Sheets } from "./Sheets";
import { useLoaded } from "./useLoaded";

interface Order {
  game: GameName;
  paper: Paper;
  twoSided: boolean;
  /** The names of the parts that are not wanted. */
  without: string[];
  source: Source;
}

/** Only the tiles need two sides, so the cards start out sparing ink. */
function usualOrder(game: GameName): Omit<Order, "paper"> {
  return { game, twoSided: game === "leglos", without: [], source: null };
}

/** A link from the lobby asks for one list's cards and nothing else. */
function firstOrder(): Order {
  const list = listNamedInAddress();
  const paper = usualPaper();
  if (!list) return { ...usualOrder("leglos"), paper };
  return { ...usualOrder("activity"), paper, source: sourceOf(list), without: ["rules", "tracks", "pawns"] };
}

/** A picture that has not arrived yet would print as a gap. */
async function printWhenLoaded(): Promise<void> {
  try {
    await Promise.all(
      [...document.images].filter((image) => !image.naturalWidth).map((image) => image.decode()),
    );
    print();
  } catch {
    toast(t("refusal.unreachable"));
  }
}

interface OrderProps {
  order: Order;
  change(changes: Partial<Order>): void;
}

function KitChoices({ order, change }: OrderProps): JSX.Element {
  return (
    <>
      <Choice
        label={t("print.game")}
        value={order.game}
        options={GAME_NAMES.map((game) => ({ value: game, label: t(`game.${game}`) }))}
        onChange={(game) => change(usualOrder(game))}
      />
      <div class="actions">
        <Choice
          label={t("ui.pick_language")}
          value={language.value}
          options={languages.map(({ code, name }) => ({
            value: code,
            label: <span lang={code}>{name}</span>,
          }))}
          onChange={(code) => setLanguage(code).catch(() => toast(t("refusal.unreachable")))}
        />
        <Choice
          label={t("print.paper")}
          value={order.paper}
          options={(Object.keys(PAPERS) as Paper[]).map((paper) => ({
            value: paper,
            label: t(`print.paper.${paper}`),
          }))}
          onChange={(paper) => change({ paper })}
        />
      </div>
    </>
  );
}

function PartSwitches({ order: { without }, change, parts }: OrderProps & { parts: Part[] }): JSX.Element {
  return (
    <fieldset class="choice print-parts">
      <legend class="field-label">{t("print.parts")}</legend>
      {parts.map(({ name }) => (
        <Toggle
          key={name}
          label={t(`print.part.${name}`)}
          value={!without.includes(name)}
          onChange={(on) =>
            change({ without: on ? without.filter((other) => other !== name) : [...without, name] })
          }
        />
      ))}
    </fieldset>
  );
}

/** The whole kit of either game, to print and cut out. */
export function PrintPage(): JSX.Element {
  const [order, setOrder] = useState(firstOrder);
  const [busy, run] = useBusy();
  const change = (changes: Partial<Order>): void => setOrder({ ...order, ...changes });
  const { game, paper, twoSided, without, source } = order;
  const code = language.value;
  const leglos = game === "leglos";
  const names = useLoaded(() => (leglos ? loadPictureNames(code) : null), [leglos, code]);
  const cards = useLoaded(
    () => (leglos ? null : source ? loadList(source.file) : loadDeck(code)),
    [leglos, source ?? code],
  );
  const dealt = cards && "cards" in cards ? cards.cards : undefined;
  const parts = useMemo(
    () => (leglos ? leglosKit(names ?? new Map()) : activityKit(dealt ?? [])),
    [leglos, names, dealt, code],
  );
  const pages = pagesOf(
    parts.filter(({ name }) => !without.includes(name)),
    twoSided,
  );
  const ready = Boolean(names ?? dealt) && pages.length > 0;

  return (
    <div class="print">
      <PageHead title={t("start.print")} />
      <main class="print-table">
        <div class="card stack print-order">
          <KitChoices order={order} change={change} />
          {!leglos && (
            <CardSource source={source} cards={cards} onChange={(next) => change({ source: next })} />
          )}
          <Toggle
            label={t("print.two_sided")}
            hint={t(twoSided ? "print.two_sided.on" : `print.two_sided.off_${game}`)}
            value={twoSided}
            onChange={(value) => change({ twoSided: value })}
          />
          <Button
            variant="primary"
            size="large"
            icon="print"
            disabled={!ready}
            aria-busy={busy}
            onClick={() => run(printWhenLoaded)}
          >
            {t("print.go", { count: pages.length })}
          </Button>
          <p class="hint">{t("print.advice")}</p>
          <PartSwitches order={order} change={change} parts={parts} />
          <PageLink to="timer">
            <Picture name="hourglass-not-done" />
            {t("print.timer_link")}
          </PageLink>
        </div>
        <Sheets pages={pages} paper={paper} game={t(`game.${game}`)} />
      </main>
    </div>
  );
}
