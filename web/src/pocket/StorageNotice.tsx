import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { storageTrouble } from "./database";
import { SavedGamesButton } from "./SavedGamesButton";
import { spaceIsShort } from "./saved-games";

/**
 * Stays until a write succeeds. `inPlay` is the code of the game on screen, for which the browser asks before
 * the page is left. Only between games does it also tell that space will soon run out.
 */
export function StorageNotice({ inPlay }: { inPlay?: string }) {
  const trouble = storageTrouble.value;
  useEffect(() => {
    if (!trouble || !inPlay) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [trouble]);
  const matter = trouble ?? (spaceIsShort.value && !inPlay ? "short" : null);
  if (!matter) return null;
  return (
    <div class="storage-notice">
      <p role="alert">{t(`pocket.storage.${matter}`)}</p>
      {matter !== "blocked" && <SavedGamesButton inPlay={inPlay}>{t("pocket.make_space")}</SavedGamesButton>}
    </div>
  );
}
