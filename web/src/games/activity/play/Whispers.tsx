import "../styles/whispers.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listOf, t } from "../../../i18n";
import { languageOf } from "../../../protocol";
import { Button, Dialog, FitText, Icon, Picture, SeatBadge, seatName } from "../../../ui";
import type { Whisper } from "../protocol";
import type { Scene, SceneProps } from "../scene";

/** What fits beside the result. The dialog has the rest. */
const ROOM_IN_LETTERS = { tv: 110, phone: 50 };

function thatFit(texts: string[], { session }: Scene): string[] {
  let left = ROOM_IN_LETTERS[session.tv ? "tv" : "phone"];
  return texts.filter((text) => {
    const fits = text.length + 2 <= left;
    if (fits) left -= text.length + 2;
    return fits;
  });
}

function knewText(scene: Scene, whispers: Whisper[]): string | null {
  const names = whispers.filter(({ right }) => right).map(({ seat }) => seatName(scene.room, seat));
  const count = names.length;
  if (count === 0) return null;
  if (thatFit(names, scene).length < count) return t("party.whisper.many_knew", { count });
  return t("party.whisper.knew", { count, names: listOf(names) });
}

/** A wrong one goes without its name here, so that a TV shows nobody up. */
function thoughtText(scene: Scene, whispers: Whisper[]): string | null {
  const texts = whispers.filter(({ right }) => !right).map(({ text }) => text);
  const quoted = [...new Set(texts)].map((text) => t("party.whisper.quote", { text }));
  const shown = thatFit(quoted, scene);
  return scene.showsText && shown.length > 0 ? t("party.whisper.thought", { guesses: listOf(shown) }) : null;
}

function AllWhispers({ scene: { room }, whispers }: SceneProps & { whispers: Whisper[] }): JSX.Element {
  const ranked = [...whispers].sort((one, other) => Number(other.right) - Number(one.right));
  return (
    <ul class="plain-list act-whisper-list">
      {ranked.map(({ seat, text, right }) => (
        <li key={seat}>
          <SeatBadge room={room} seat={seat} />
          <bdi lang={languageOf(room, seat)}>{text}</bdi>
          {right && <Icon name="check" />}
          {right && <span class="sr-only">{t("party.whisper.right")}</span>}
        </li>
      ))}
    </ul>
  );
}

/** For the result: who in the other teams knew it, and what the others thought (rule A22). */
export function Whispers({ scene, whispers }: SceneProps & { whispers: Whisper[] }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const knew = knewText(scene, whispers);
  const thought = thoughtText(scene, whispers);
  const { tv } = scene.session;
  if (tv ? !knew && !thought : whispers.length === 0) return null;
  return (
    <div class="act-whispers">
      <Picture name="shushing-face" />
      <div>
        {knew && <FitText class="act-knew">{knew}</FitText>}
        {thought && <FitText>{thought}</FitText>}
        {!knew && !thought && t("party.whisper.all")}
      </div>
      {!tv && (
        <Button variant="ghost" icon="down" label={t("party.whisper.all")} onClick={() => setOpen(true)} />
      )}
      {open && (
        <Dialog title={t("party.whisper.all")} onClose={() => setOpen(false)}>
          <AllWhispers scene={scene} whispers={whispers} />
        </Dialog>
      )}
    </div>
  );
}
