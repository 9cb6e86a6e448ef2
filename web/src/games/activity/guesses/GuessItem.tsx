import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { languageOf } from "../../../protocol";
import { Avatar, Button, Dialog, FitText, findSeat, Icon, seatName } from "../../../ui";
import type { Guess } from "../protocol";
import type { Scene, SceneProps } from "../scene";

/** A host who is still guessing doesn't judge. */
export function mayAccept({ performing, game }: Scene): boolean {
  return Boolean(game.may.award) && (performing || game.phase === "result");
}

export function GuessText({ scene: { room }, guess }: SceneProps & { guess: Guess }): JSX.Element {
  return (
    <>
      <bdi lang={languageOf(room, guess.seat)}>{guess.text}</bdi>
      {guess.verdict === "close" && (
        <small> {t(guess.whole === false ? "activity.guess.part" : "activity.guess.close")}</small>
      )}
    </>
  );
}

export function GuessItem({
  scene,
  guess,
  onAccept,
}: SceneProps & { guess: Guess; onAccept?(): void }): JSX.Element {
  const { session, room, game } = scene;
  const [asking, setAsking] = useState(false);
  const look = { class: "act-guess", "data-verdict": guess.verdict, "data-whole": guess.whole };
  const content = (
    <>
      <Avatar room={room} seat={guess.seat} />
      <span class="sr-only">{seatName(room, guess.seat)}: </span>
      <FitText class="act-guess-text">
        <GuessText scene={scene} guess={guess} />
      </FitText>
    </>
  );

  function accept(): void {
    setAsking(false);
    void session.move(game, "award", { team: findSeat(room, guess.seat)?.team ?? null, guesser: guess.seat });
    onAccept?.();
  }

  if (!mayAccept(scene)) return <div {...look}>{content}</div>;
  // Accepting gives the term away for good, so a guess that is nowhere near takes more than a stray tap.
  const isNear = guess.verdict !== "wrong";
  return (
    <>
      <button type="button" {...look} onClick={isNear ? accept : () => setAsking(true)}>
        <span class="sr-only">{t("activity.guess.accept")} </span>
        {content}
        {isNear && <Icon name="check" />}
      </button>
      {asking && (
        <Dialog stack title={t("activity.guess.count_it")} onClose={() => setAsking(false)}>
          <div {...look}>{content}</div>
          <div class="actions">
            <Button onClick={() => setAsking(false)}>{t("ui.cancel")}</Button>
            <Button variant="good" icon="check" onClick={accept}>
              {t("activity.guess.count")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
