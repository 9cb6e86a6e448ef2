import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TextKey } from "#generated";
import { askToPersist } from "../browser/persistence";
import type { ThingStore } from "../games/things";
import { listOf, t } from "../i18n";
import { FileButton } from "../tables/FileButton";
import { Button, Dialog, useBusy, useLoaded } from "../ui";
import { type Loading, loadThings, saveThings } from "./file";
import { noteAnswered } from "./risk";
import { takeStock } from "./stores";

function countsText(counts: { store: ThingStore; count: number }[]): string {
  return listOf(counts.map(({ store, count }) => t(store.countText, { count })));
}

function loadingText({ added, damaged }: Loading): string {
  const gain = added.length > 0 ? t("things.added", { things: countsText(added) }) : t("things.nothing_new");
  return damaged > 0 ? `${gain} ${t("things.damaged", { count: damaged })}` : gain;
}

function Stock({ version }: { version: unknown }): JSX.Element | null {
  const isPromised = useLoaded(() => askToPersist({ isWished: true }), []);
  const stock = useLoaded(takeStock, [version]);
  if (!stock) return null;
  if (stock.length === 0) return <p>{t("things.none")}</p>;
  const promise = isPromised ? "things.promised" : "things.unpromised";
  return (
    <>
      <p>
        <strong>{t("things.here", { things: countsText(stock) })}</strong>
      </p>
      {stock.some(({ isLasting }) => !isLasting) ? (
        <p class="problem">{t("things.unsaved")}</p>
      ) : (
        isPromised !== undefined && <p class="hint">{t(promise)}</p>
      )}
    </>
  );
}

export function ThingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [outcome, setOutcome] = useState<Loading | TextKey | null>(null);
  const [busy, run] = useBusy();
  return (
    <Dialog stack tall title={t("things.title")} onClose={onClose}>
      <p>{t("things.about")}</p>
      <div class="actions" aria-busy={busy}>
        <Button variant="primary" icon="download" onClick={() => run(() => saveThings().then(noteAnswered))}>
          {t("things.save")}
        </Button>
        <FileButton
          label={t("things.load")}
          onFile={(file) => run(() => loadThings(file).then(setOutcome))}
        />
      </div>
      {typeof outcome === "string" ? (
        <p class="problem" role="alert">
          {t(outcome)}
        </p>
      ) : (
        outcome && <p role="status">{loadingText(outcome)}</p>
      )}
      <Stock version={outcome} />
    </Dialog>
  );
}
