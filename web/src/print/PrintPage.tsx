import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GAME_NAMES, GAMES } from "../games/registry";
import { t } from "../i18n";
import { PageLink } from "../navigation";
import { type Kit, type Paper, type Part, pagesOf, usualPaper } from "../paper/kit";
import type { GameName } from "../protocol";
import { Button, Choice, LanguageSwitch, Picture, Toggle, toast, toggled, useBusy } from "../ui";
import { PageHead } from "./PageHead";
import { Sheets } from "./Sheets";

type GameKit = Kit & { game: GameName };

interface Order {
  kit: GameKit;
  paper: Paper;
  twoSided: boolean;
  /** The names of the parts that are not wanted. */
  without: string[];
}

function firstOrder(kits: GameKit[]): Order {
  const kit = kits.reduce((first, other) => (other.askedWithout?.() ? other : first));
  return { kit, paper: usualPaper(), twoSided: kit.twoSided, without: kit.askedWithout?.() ?? [] };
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

function KitChoices({ order, change, kits }: OrderProps & { kits: GameKit[] }): JSX.Element {
  return (
    <>
      <Choice
        label={t("print.game")}
        value={order.kit.game}
        options={kits.map(({ game }) => ({ value: game, label: t(`${game}.name`) }))}
        onChange={(game) => {
          const kit = kits.find((other) => other.game === game) ?? order.kit;
          change({ kit, twoSided: kit.twoSided, without: [] });
        }}
      />
      <div class="actions">
        <LanguageSwitch />
        <Choice
          label={t("print.paper")}
          value={order.paper}
          options={(["a4", "letter"] as const).map((paper) => ({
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
      {parts.map(({ name, title }) => (
        <Toggle
          key={name}
          label={t(title)}
          value={!without.includes(name)}
          onChange={() => change({ without: toggled(without, name) })}
        />
      ))}
    </fieldset>
  );
}

function PrintPage({ kits }: { kits: GameKit[] }): JSX.Element {
  const [order, setOrder] = useState(() => firstOrder(kits));
  const [busy, run] = useBusy();
  const change = (changes: Partial<Order>): void => setOrder({ ...order, ...changes });
  const { kit, paper, twoSided, without } = order;
  // Every kit's hook runs each time, as hooks must.
  const contents = new Map(kits.map((each) => [each, each.useContent(each === kit)]));
  const { parts = [], ready, choices } = contents.get(kit) ?? {};
  const pages = pagesOf(
    parts.filter(({ name }) => !without.includes(name)),
    twoSided,
  );

  return (
    <div class="print">
      <PageHead title={t("start.print")} />
      <main class="print-table">
        <div class="card stack print-order">
          <KitChoices order={order} change={change} kits={kits} />
          {choices}
          <Toggle
            label={t("print.two_sided")}
            hint={t(twoSided ? "print.two_sided.on" : kit.oneSidedHint)}
            value={twoSided}
            onChange={(value) => change({ twoSided: value })}
          />
          <Button
            variant="primary"
            size="large"
            icon="print"
            disabled={!ready || pages.length === 0}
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
        <Sheets pages={pages} paper={paper} game={t(`${kit.game}.name`)} />
      </main>
    </div>
  );
}

/** The whole kit of any game, to print and cut out. */
export async function loadPrintPage(): Promise<() => JSX.Element> {
  const kits = await Promise.all(
    GAME_NAMES.map(async (game) => ({ ...(await GAMES[game].loadKit()), game })),
  );
  return () => <PrintPage kits={kits} />;
}
