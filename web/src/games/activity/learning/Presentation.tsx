/** Before a game, the host shows the list's words one by one. */
import "./presentation.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { SessionProps } from "../../../connection";
import { loadToken } from "../../../connection/tokens";
import { t } from "../../../i18n";
import { Button, canSpeak, Dialog, FitText, muted, speak } from "../../../ui";
import { preloadTermPictures, TermPicture } from "../pictures/TermPicture";

function Slide({ session, speaks }: SessionProps & { speaks: boolean }): JSX.Element | null {
  const { presented, language, terms } = session.room.value;
  preloadTermPictures();
  useEffect(() => {
    if (presented && speaks) speak(presented.term, language);
  }, [presented?.index]);
  if (!presented) return null;
  const { index, term, hint, picture } = presented;
  return (
    <div class="slide" role="status">
      {picture && <TermPicture class="slide-picture" name={picture} />}
      <FitText class="slide-term">
        <span lang={language}>{term}</span>
      </FitText>
      {hint && <FitText class="slide-hint">{hint}</FitText>}
      <p class="hint">{t("learning.place", { number: index + 1, count: terms.listed })}</p>
    </div>
  );
}

/** A TV in a window of the host's own browser leaves the speaking to the host's. */
export function PresentationOnTv({ session }: SessionProps): JSX.Element {
  return (
    <div class="card slide-on-tv">
      <Slide session={session} speaks={!loadToken(session.code, false)} />
    </div>
  );
}

export function PresentationDialog({ session }: SessionProps): JSX.Element | null {
  const { presented, language, terms } = session.room.value;
  if (!presented) return null;
  const { index, term } = presented;
  const isLast = index + 1 >= terms.listed;
  const show = (place: number | null) => session.command("present", { term: place });
  return (
    <Dialog wide stack title={t("learning.present")} onClose={() => show(null)}>
      <Slide session={session} speaks />
      <div class="slide-controls">
        <Button
          icon="back"
          label={t("learning.previous")}
          disabled={index === 0}
          data-repeats
          onClick={() => show(index - 1)}
        />
        {canSpeak && !muted.value && (
          <Button icon="sound" label={t("lesson.read_aloud")} onClick={() => speak(term, language)} />
        )}
        <Button
          autofocus
          variant="primary"
          icon={isLast ? "check" : "next"}
          onClick={() => show(isLast ? null : index + 1)}
        >
          {t(isLast ? "terms.done" : "learning.next")}
        </Button>
      </div>
    </Dialog>
  );
}
