/** "My things": the classes, lists, album and bests that this browser keeps. Its code comes when it is needed. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button, lazy } from "../ui";

const ThingsDialog = lazy(async () => (await import("./ThingsDialog")).ThingsDialog);

export const ThingsOffer = lazy(async () => (await import("./Offer")).Offer);

export function ThingsButton(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" icon="file" onClick={() => setOpen(true)}>
        {t("things.title")}
      </Button>
      {open && <ThingsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
