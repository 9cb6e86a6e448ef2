import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../../connection";
import { t } from "../../../i18n";
import { myLanguage, myWording, ownsRoom } from "../../../protocol";
import { Button, Icon, lazy, useBusy, useSettled } from "../../../ui";
import type { PlayedWord } from "../protocol";
import type { SceneProps } from "../scene";
import { missedFirst, tallyText } from "./words";

const WordsDialog = lazy(async () => (await import("./WordsDialog")).WordsDialog);

/** Nobody scrolls a projector, and a phone has the whole list one tap away. */
const ROOM_IN_LETTERS = { tv: 170, phone: 70 };
const CHIP_MARGIN_LETTERS = 5;

/** Sent together, so that the lobby between the two games hardly shows. */
function replayMissed(session: Session): Promise<unknown> {
  return Promise.all([
    session.command("rematch"),
    session.command("configure", { settings: { replay_missed: true } }),
    session.command("start"),
  ]);
}

function wordsThatFit(words: PlayedWord[], letters: number): PlayedWord[] {
  let left = letters;
  return missedFirst(words).filter(({ term }) => {
    left -= term.length + CHIP_MARGIN_LETTERS;
    return left >= 0;
  });
}

function Chips({ scene: { session, room }, words }: SceneProps & { words: PlayedWord[] }): JSX.Element {
  const shown = wordsThatFit(words, ROOM_IN_LETTERS[session.tv ? "tv" : "phone"]);
  const count = words.length - shown.length;
  return (
    <ul class="plain-list recap-chips">
      {shown.map(({ term, guessed }) => (
        <li key={term} data-guessed={guessed}>
          <Icon name={guessed ? "check" : "close"} />
          <bdi lang={myLanguage(room)}>{term}</bdi>
          <span class="sr-only">{t(guessed ? "lesson.words.guessed" : "lesson.words.missed")}</span>
        </li>
      ))}
      {count > 0 && <li>{t("lesson.words.more", { count })}</li>}
    </ul>
  );
}

/** The game's words, on the ending's card. */
export function Recap({ scene }: SceneProps): JSX.Element | null {
  const { session, room, game } = scene;
  const [open, setOpen] = useState(false);
  const [, run] = useBusy();
  const settled = useSettled();
  const words = (game.words ?? []).map((word) => ({
    ...word,
    term: myWording(room, word).term,
  }));
  if (words.length === 0) return null;
  return (
    <section class="recap" data-tv={session.tv}>
      <h3>{tallyText(words)}</h3>
      {!session.tv && (
        <fieldset class="actions settling" disabled={!settled}>
          <Button icon="book" onClick={() => setOpen(true)}>
            {t("lesson.words.all")}
          </Button>
          {ownsRoom(room) && words.some(({ guessed }) => !guessed) && (
            <Button icon="rotate" onClick={() => run(() => replayMissed(session))}>
              {t("lesson.replay")}
            </Button>
          )}
        </fieldset>
      )}
      <Chips scene={scene} words={words} />
      {open && <WordsDialog words={words} language={myLanguage(room)} onClose={() => setOpen(false)} />}
    </section>
  );
}
