import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../../browser/download";
import { t } from "../../../i18n";
import type { ListedTerm } from "../../../protocol";
import { Button, Dialog, toast } from "../../../ui";
import { fileOfTerms } from "./csv";
import { lastName, MAX_NAME_LENGTH, replaceList, savedLists } from "./saved-lists";

/** Keeps the room's list as it is now: as a file, or in this browser. */
export function KeepDialog({ terms, onClose }: { terms: ListedTerm[]; onClose(): void }): JSX.Element {
  const name = lastName.value.trim() || t("terms.usual_name");
  const isTaken = savedLists().some((list) => list.name === name);
  const [failed, setFailed] = useState(false);

  function saveFile(): void {
    download(fileOfTerms(terms), `${name}.csv`);
    onClose();
  }

  function keep(): void {
    const isKept = replaceList({ name, terms });
    setFailed(!isKept);
    if (!isKept) return;
    toast(t("terms.kept", { name }));
    onClose();
  }

  return (
    <Dialog stack title={t("terms.save")} onClose={onClose}>
      <label class="terms-field">
        {t("terms.name")}
        <input
          class="input"
          placeholder={t("terms.usual_name")}
          maxLength={MAX_NAME_LENGTH}
          value={lastName.value}
          onInput={(event) => {
            lastName.value = event.currentTarget.value;
          }}
        />
      </label>
      <Button icon="download" onClick={saveFile}>
        {t("terms.save_file")}
      </Button>
      <Button icon="book" onClick={keep}>
        {isTaken ? t("terms.keep_instead", { name }) : t("terms.keep")}
      </Button>
      {failed && (
        <p class="problem" role="alert">
          {t("terms.not_saved")}
        </p>
      )}
    </Dialog>
  );
}
