import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button, Icon } from "../../../ui";
import { countOf, forgetList, printAddress, type SavedList, savedLists } from "./saved-lists";

interface SavedListsProps {
  onPick(list: SavedList): unknown;
}

function SavedListItem({ list, onPick }: SavedListsProps & { list: SavedList }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { name } = list;
  const printLabel = t("terms.print_list", { name });
  return (
    <li>
      {asking ? (
        <Button class="terms-saved-name" variant="danger" onClick={() => forgetList(name)}>
          {t("terms.forget_sure", { name })}
        </Button>
      ) : (
        <Button class="terms-saved-name" onClick={() => onPick(list)}>
          {name} <span class="hint">{t("terms.count", { count: countOf(list) })}</span>
        </Button>
      )}
      <a
        class="button"
        href={printAddress(name)}
        target="_blank"
        aria-label={printLabel}
        title={printLabel}
        rel="noopener"
      >
        <Icon name="print" />
      </a>
      <Button
        icon={asking ? "close" : "trash"}
        label={asking ? t("ui.cancel") : t("terms.forget", { name })}
        onClick={() => setAsking(!asking)}
      />
    </li>
  );
}

/** The lists from earlier games, to play with, print or forget. */
export function SavedLists({ onPick }: SavedListsProps): JSX.Element | null {
  const lists = savedLists();
  if (lists.length === 0) return null;
  return (
    <section class="terms-saved">
      <h3>{t("terms.saved")}</h3>
      <ul class="plain-list">
        {lists.map((list) => (
          <SavedListItem key={list.name} list={list} onPick={onPick} />
        ))}
      </ul>
    </section>
  );
}
