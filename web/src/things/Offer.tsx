import "./things.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { rememberings } from "../browser/storage";
import { t } from "../i18n";
import { Button, useBusy } from "../ui";
import { saveThings } from "./file";
import { findRisk, noteAnswered, type Risk } from "./risk";

/** Offers the file while there is something to lose. In a room, only a class or a list is worth the space. */
export function Offer({ inRoom = false }: { inRoom?: boolean }): JSX.Element | null {
  const [risk, setRisk] = useState<Risk | null>(null);
  const [, run] = useBusy();
  useEffect(() => {
    let isCurrent = true;
    // If a store's code doesn't arrive, the offer comes at the next visit.
    findRisk(inRoom).then(
      (found) => isCurrent && setRisk(found),
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, [rememberings.value]);
  if (!risk) return null;
  return (
    <aside class="things-offer" aria-label={t("things.title")}>
      <p role="status">{t(`things.${risk}`)}</p>
      <Button onClick={() => run(() => saveThings().then(noteAnswered))}>{t("things.save_short")}</Button>
      <Button variant="ghost" icon="close" label={t("things.not_now")} onClick={noteAnswered} />
    </aside>
  );
}
