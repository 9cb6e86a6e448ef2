import "./list-dialogs.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { recall, remember } from "../../../browser/storage";
import type { SessionProps } from "../../../connection";
import { t } from "../../../i18n";
import type { ListReading } from "../../../protocol";
import { canBePreviewed, choicesOf, type Draft, openDraft, titleOf } from "../../../tables/draft";
import { FileButton } from "../../../tables/FileButton";
import { Trouble } from "../../../tables/Notes";
import { Preview } from "../../../tables/Preview";
import { causeOf, type Outcome, withChoices } from "../../../tables/reading";
import { Button, Dialog, Form, Toggle, toast, useBusy } from "../../../ui";
import { fileOfTerms } from "./csv";
import { DeckQuestion } from "./DeckQuestion";
import { DescribedChoice } from "./DescribedChoice";
import { encodeList, listChanges } from "./list";
import { SavedLists } from "./SavedLists";
import { lastName, MAX_NAME_LENGTH, openList, type SavedList, saveList, withDescribed } from "./saved-lists";

const SKIPS_PREVIEW = "skips-list-preview";

const isInDoubt = ({ sheets }: Draft, { warning_count }: ListReading): boolean =>
  sheets.length > 1 || warning_count > 0;

/** Where the host brings a list: pasted, from a file, or remembered. */
export function ImportDialog({ session, onClose }: SessionProps & { onClose(): void }): JSX.Element {
  const [text, setText] = useState("");
  const [name, setName] = useState("");
  const [keep, setKeep] = useState(true);
  const [skips, setSkips] = useState(recall(SKIPS_PREVIEW) === true);
  const [trouble, setTrouble] = useState<Outcome | null>(null);
  const [draft, setDraft] = useState<Draft | null>(null);
  const [taken, setTaken] = useState<{ count: number; unseen?: Draft } | null>(null);
  // The remembered list that the draft is another look at, and takes the place of.
  const [outdated, setOutdated] = useState<string>();
  const [described, setDescribed] = useState<string[]>([]);
  const [, run] = useBusy();
  const { language, terms } = session.room.value;

  async function send(file: Blob, unseen?: Draft): Promise<boolean> {
    const answer = await session.command("set_terms", { data: await encodeList(file) });
    if (answer.type === "error") return false;
    listChanges.value++;
    setDraft(null);
    setTaken({ count: answer.count, unseen });
    return true;
  }

  async function use(chosen: Draft, reading: ListReading, unseen?: Draft): Promise<void> {
    const listed = withDescribed(reading.terms, described);
    const file =
      described.length > 0 ? fileOfTerms(listed) : withChoices(chosen.sheet.file, choicesOf(chosen));
    if (!(await send(file, unseen)) || !keep) return;
    const title = titleOf(chosen, MAX_NAME_LENGTH);
    const wish = name.trim() || title || outdated || t("terms.usual_name");
    const saved = saveList({ name: wish, terms: listed }, outdated);
    if (!saved) toast(t("terms.not_saved"));
    lastName.value = saved ?? wish;
    setOutdated(saved ?? outdated);
  }

  async function consider(next: Draft): Promise<void> {
    const { outcome } = next;
    const mayLook = canBePreviewed(next) && (!skips || causeOf(outcome) === "encoding");
    if (!("terms" in outcome)) {
      setDraft(mayLook ? next : null);
      return setTrouble(mayLook ? null : outcome);
    }
    if (skips) return use(next, outcome, isInDoubt(next, outcome) ? next : undefined);
    // One column that was just typed, and is taken as it stands, has nothing to show.
    const isPlain = !next.name && outcome.table.columns.length === 1 && !outcome.table.numbered;
    return isPlain && !isInDoubt(next, outcome) ? use(next, outcome) : setDraft(next);
  }

  const bring = async (file: Blob): Promise<void> => consider(await openDraft(file, { language }));

  async function bringSaved(list: SavedList): Promise<unknown> {
    const opened = await openList(list);
    lastName.value = list.name;
    if ("terms" in opened) return send(fileOfTerms(opened.terms));
    if (!canBePreviewed(opened)) return setTrouble(opened.outcome);
    setOutdated(list.name);
    return setDraft(opened);
  }

  function closePreview(): void {
    setDraft(null);
    if (!taken) setOutdated(undefined);
  }

  const bringFile = (file: File): Promise<void> => run(() => bring(file));

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void bringFile(file);
  }

  function chooseSkipping(value: boolean): void {
    setSkips(value);
    remember(SKIPS_PREVIEW, value);
  }

  if (draft) {
    const onDecoded = skips && causeOf(draft.outcome) === "encoding" ? consider : undefined;
    return (
      <Preview draft={draft} onUse={use} onDecoded={onDecoded} onClose={closePreview}>
        {(reading) => <DescribedChoice terms={reading.terms} value={described} onChange={setDescribed} />}
      </Preview>
    );
  }
  if (taken) {
    const { count, unseen } = taken;
    return (
      <DeckQuestion
        session={session}
        count={count}
        onLook={unseen && (() => setDraft(unseen))}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={t("terms.bring")} onClose={onClose}>
      <Form onSubmit={() => run(() => bring(new Blob([text])))}>
        <label class="terms-field">
          {t("terms.paste")}
          <textarea
            class="input terms-paper"
            rows={4}
            value={text}
            placeholder={t("terms.example")}
            lang={language}
            spellcheck={false}
            onInput={(event) => setText(event.currentTarget.value)}
            onDrop={drop}
          />
        </label>
        <p class="hint">{t("terms.formats")}</p>
        <Toggle label={t("terms.skip_preview")} value={skips} onChange={chooseSkipping} />
        <Toggle label={t("terms.keep")} value={keep} onChange={setKeep} />
        {keep && (
          <input
            class="input"
            aria-label={t("terms.name")}
            placeholder={t("terms.name")}
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        )}
        {trouble && (
          <Trouble outcome={trouble} effect={terms.listed > 0 ? t("terms.unchanged") : undefined} />
        )}
        <div class="actions">
          <FileButton label={t("terms.pick_file")} onFile={bringFile} />
          <Button type="submit" variant="primary" icon="check">
            {t("terms.use")}
          </Button>
        </div>
      </Form>
      <SavedLists onPick={(list) => run(() => bringSaved(list))} />
    </Dialog>
  );
}
