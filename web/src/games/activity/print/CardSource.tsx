import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../../../i18n";
import type { ListReading } from "../../../protocol";
import { canBePreviewed, type Draft, openDraft, titleOf } from "../../../tables/draft";
import { FileButton } from "../../../tables/FileButton";
import { Trouble } from "../../../tables/Notes";
import { Preview } from "../../../tables/Preview";
import { Choice } from "../../../ui";
import { MAX_NAME_LENGTH, replaceList, type SavedList, savedLists } from "../terms/saved-lists";
import type { Cards } from "./cards";

/** A group's list, remembered or from a file. `null` stands for the built-in deck. */
export type Source = { list: SavedList; isFile?: boolean } | null;

const idOf = (source: Source): string =>
  source ? (source.isFile ? "file" : `saved:${source.list.name}`) : "deck";

interface CardSourceProps {
  source: Source;
  /** What came of it, once that is known. */
  cards: Cards | undefined;
  /** How many cards will be printed. */
  count: number;
  onChange(source: Source): void;
}

/** Which terms the cards get. */
export function CardSource({ source, cards, count, onChange }: CardSourceProps): JSX.Element {
  const [picked, setPicked] = useState<Draft | null>(null);
  const sources: Source[] = [
    null,
    ...savedLists().map((list) => ({ list })),
    ...(source?.isFile ? [source] : []),
  ];
  const options = sources.map((other) => ({
    value: idOf(other),
    label: other?.list.name ?? t("terms.deck.built_in"),
  }));
  const draft = picked ?? (cards && "draft" in cards ? cards.draft : null);

  function choose(next: Source): void {
    setPicked(null);
    onChange(next);
  }

  function use(chosen: Draft, { terms }: ListReading): void {
    const list = { name: picked || !source ? titleOf(chosen, MAX_NAME_LENGTH) : source.list.name, terms };
    // A remembered list that needed a look is settled now.
    if (!picked) replaceList(list);
    choose({ list, isFile: picked !== null });
  }

  return (
    <>
      {options.length > 1 && (
        <Choice
          label={t("terms.deck")}
          value={idOf(source)}
          options={options}
          onChange={(id) => choose(sources.find((other) => idOf(other) === id) ?? null)}
        />
      )}
      <FileButton
        label={t("activity.print.from_file")}
        onFile={async (file) => setPicked(await openDraft(file, { language: language.value }))}
      />
      {draft && canBePreviewed(draft) && (
        <Preview draft={draft} onUse={use} onClose={() => choose(picked ? source : null)} />
      )}
      {draft && !canBePreviewed(draft) && <Trouble outcome={draft.outcome} />}
      {cards && "trouble" in cards && <Trouble outcome={cards.trouble} />}
      {cards && "cards" in cards && <p class="hint">{t("activity.print.cards", { count })}</p>}
    </>
  );
}
