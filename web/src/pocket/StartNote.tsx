import { useEffect } from "preact/hooks";
import { askToPersist } from "../browser/persistence";
import { t } from "../i18n";
import { Icon } from "../ui";
import { storageTrouble } from "./database";
import { StorageNotice } from "./StorageNotice";
import { findSavedGames, savedGames, spaceIsShort } from "./saved-games";
import { rest, worksOffline } from "./updates";

/** Stands where a server's start page asks for a room code. */
export function StartNote() {
  return <p class="pocket-note">{t("pocket.here")}</p>;
}

/** Comes last on the start page, where its arrival moves no button. While it shows, no game is on. */
export function StartStatus() {
  useEffect(rest, []);
  useEffect(() => void findSavedGames().then(() => savedGames.peek().length > 0 && askToPersist()), []);
  if (storageTrouble.value || spaceIsShort.value) return <StorageNotice />;
  return (
    <p class="pocket-status" role="status">
      {worksOffline.value && <Icon name="check" />}
      {worksOffline.value && t("pocket.offline")}
    </p>
  );
}
