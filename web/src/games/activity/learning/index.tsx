/** The ways into learning with a list. All behind them is fetched only for a host who has one. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SessionProps } from "../../../connection";
import { t } from "../../../i18n";
import { ownsRoom } from "../../../protocol";
import { Button, Icon, lazy } from "../../../ui";
import type { SceneProps } from "../scene";
import { listChanges } from "../terms/list";
import { classRecords } from "./records";

const ClassRecord = lazy(async () => (await import("./ClassRecord")).ClassRecord);
const Plan = lazy(async () => (await import("./Plan")).Plan);
const LessonDialog = lazy(async () => (await import("./LessonDialog")).LessonDialog);
const PresentationDialog = lazy(async () => (await import("./Presentation")).PresentationDialog);

export const PresentationOnTv = lazy(async () => (await import("./Presentation")).PresentationOnTv);

export function RecordKeeper({ scene }: SceneProps): JSX.Element | null {
  const { room } = scene;
  const keeps = ownsRoom(room) && room.terms.listed > 0 && room.settings.deck !== "built_in";
  return keeps ? <ClassRecord scene={scene} /> : null;
}

/** For the host of a lobby that has a list. */
export function LessonButton({ session }: SessionProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class="house-button" icon="book" onClick={() => setOpen(true)}>
        <span class="field-label">
          {t("learning.title")}
          <span class="hint">{t("learning.hint")}</span>
        </span>
        <Icon name="next" />
      </Button>
      {!classRecords.isEmpty && <Plan key={listChanges.value} session={session} />}
      {open && <LessonDialog session={session} onClose={() => setOpen(false)} />}
      {session.room.value.presented && <PresentationDialog session={session} />}
    </>
  );
}
