import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CHEERS_PER_SECOND } from "#generated";
import type { SessionProps } from "../connection";
import { t } from "../i18n";
import { Button, Picture } from "../ui";
import { CHEERS } from "./kinds";

export function CheerChoices({ session }: SessionProps): JSX.Element {
  const sentAtMs = useRef(Number.NEGATIVE_INFINITY);

  /** A drumming finger cheers as often as the server allows, and gets no error. */
  function cheer(kind: number): void {
    const [seat] = session.room.peek().may_cheer;
    if (seat === undefined || performance.now() - sentAtMs.current < 1000 / CHEERS_PER_SECOND) return;
    sentAtMs.current = performance.now();
    session.send({ type: "cheer", seat, kind });
  }

  return (
    <fieldset class="cheer-choices" aria-label={t("party.cheer")}>
      {CHEERS.map((name, kind) => (
        <Button
          key={name}
          variant="ghost"
          label={t(`party.cheer.${name}`)}
          data-repeats
          onClick={() => cheer(kind)}
        >
          <Picture name={name} />
        </Button>
      ))}
    </fieldset>
  );
}

export function CheerTray({ session }: SessionProps): JSX.Element {
  const [open, setOpen] = useState(false);
  // It hides the bar's other buttons, so it goes when the player turns to something else.
  useEffect(() => {
    function closeFromOutside({ target }: MouseEvent): void {
      if (!(target as Element).closest(".cheer-tray, .cheer-open")) setOpen(false);
    }
    addEventListener("click", closeFromOutside);
    return () => removeEventListener("click", closeFromOutside);
  }, []);
  return (
    <>
      <Button
        variant="ghost"
        class="cheer-open"
        label={t("party.cheer")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Picture name={CHEERS[0]} />
      </Button>
      {open && (
        <div class="cheer-tray">
          <CheerChoices session={session} />
          <Button variant="ghost" icon="close" label={t("ui.close")} onClick={() => setOpen(false)} />
        </div>
      )}
    </>
  );
}
