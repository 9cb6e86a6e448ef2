import "./list-dialogs.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SessionProps } from "../../../connection";
import { refusalText, t } from "../../../i18n";
import type { ListedTerm } from "../../../protocol";
import { noteText } from "../../../tables/Notes";
import { readTable } from "../../../tables/reading";
import { Button, Dialog, Picture, toast, useBusy } from "../../../ui";
import { MODE_PICTURES } from "../ModeSymbol";
import { fileOfTerms } from "./csv";
import { KeepDialog } from "./KeepDialog";
import { encodeList, listChanges } from "./list";
import { TermDialog } from "./TermDialog";
import { useListedTerms } from "./useListedTerms";

/** So that a search finds İnek by "inek", and Bär by "bar". */
const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Ten thousand terms at once would stall a phone. */
const TERMS_PER_STEP = 300;
const TERMS_WORTH_A_SEARCH = 30;

function Slip({
  term,
  language,
  onClick,
}: {
  term: ListedTerm;
  language: string;
  onClick(): void;
}): JSX.Element {
  const { mode, hint, points } = term;
  return (
    <li data-mode={mode}>
      <button type="button" onClick={onClick}>
        {mode && <Picture name={MODE_PICTURES[mode]} label={t(`activity.mode.${mode}`)} />}
        <span>
          <bdi lang={language}>{term.term}</bdi>
          {hint && <small dir="auto">{hint}</small>}
        </span>
        {points && <b>{points}</b>}
      </button>
    </li>
  );
}

/** The host's list, to read and to change. It is fetched only now, so that a host who plays along needn't know it. */
export function ListDialog({ session, onClose }: SessionProps & { onClose(): void }): JSX.Element {
  const [terms, setTerms] = useListedTerms(session);
  const [earlier, setEarlier] = useState<ListedTerm[][]>([]);
  const [shown, setShown] = useState(TERMS_PER_STEP);
  const [search, setSearch] = useState("");
  const [open, setOpen] = useState<ListedTerm | "new" | "keep" | null>(null);
  const [, run] = useBusy();
  const room = session.room.value;

  /** Resolves to what is wrong, and then changes nothing. */
  async function replace(next: ListedTerm[], history: ListedTerm[][]): Promise<string | undefined> {
    const file = fileOfTerms(next);
    const outcome = next.length > 0 ? await readTable(file) : { terms: [], warnings: [] };
    if ("refusal" in outcome) return refusalText(outcome.refusal);
    if ("problem" in outcome) return noteText(`terms.problem.${outcome.problem.cause}`, outcome.problem);
    if (outcome.terms.length < next.length) {
      const long = outcome.warnings.find(({ cause }) => cause === "too_long");
      if (long) return noteText("terms.problem.too_long", long);
      const repeat = outcome.warnings.find(({ cause }) => cause === "repeated");
      return repeat ? t("terms.there_already", { term: repeat.detail }) : t("terms.needs_term");
    }
    const data = next.length > 0 ? await encodeList(file) : "";
    const answer = await session.command("set_terms", { data }, { quiet: true });
    if (answer.type === "error") return refusalText(answer);
    listChanges.value++;
    setTerms(outcome.terms);
    setEarlier(history);
    return undefined;
  }

  const all = terms ?? [];
  function change(term: ListedTerm | null): Promise<string | undefined> {
    const changed = term ? [term] : [];
    const next =
      open === "new" ? [...changed, ...all] : all.flatMap((old) => (old === open ? changed : [old]));
    return replace(next, [all, ...earlier]);
  }

  async function undo(): Promise<void> {
    const [last = all, ...rest] = earlier;
    const trouble = await replace(last, rest);
    if (trouble) toast(trouble);
  }

  const wanted = plain(search.trim());
  const found = all.filter(({ term, hint = "" }) => plain(`${term} ${hint}`).includes(wanted));
  const close = (): void => setOpen(null);
  return (
    <Dialog wide tall title={t("terms.count", { count: room.terms.listed })} onClose={onClose}>
      <div class="stack" aria-busy={!terms}>
        <div class="terms-edit-tools">
          <Button icon="plus" disabled={!terms} onClick={() => setOpen("new")}>
            {t("terms.new_term")}
          </Button>
          <Button icon="download" disabled={all.length === 0} onClick={() => setOpen("keep")}>
            {t("terms.save")}
          </Button>
          <Button
            icon="undo"
            label={t("terms.undo")}
            disabled={earlier.length === 0}
            onClick={() => run(undo)}
          />
        </div>
        {(all.length > TERMS_WORTH_A_SEARCH || search) && (
          <input
            class="input"
            type="search"
            aria-label={t("terms.search")}
            placeholder={t("terms.search")}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        )}
        <p class="hint">{t("terms.filled_in")}</p>
        <ul class="plain-list terms-slips">
          {found.slice(0, shown).map((term) => (
            <Slip key={term.term} term={term} language={room.language} onClick={() => setOpen(term)} />
          ))}
        </ul>
        {found.length > shown && (
          <Button icon="down" onClick={() => setShown(shown + TERMS_PER_STEP)}>
            {t("ui.more")}
          </Button>
        )}
      </div>
      {open === "keep" && <KeepDialog terms={all} onClose={close} />}
      {open && open !== "keep" && (
        <TermDialog term={open === "new" ? undefined : open} onChange={change} onClose={close} />
      )}
    </Dialog>
  );
}
