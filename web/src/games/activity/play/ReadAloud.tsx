import type { JSX } from "preact";
import { t } from "../../../i18n";
import { hasOtherLanguages, languageOf, soloSeat } from "../../../protocol";
import { Button, canSpeak, hush, muted, speak, speakNext } from "../../../ui";
import { hasHeadphones } from "../house/headphones";
import type { Scene, SceneProps } from "../scene";
import { ruleText } from "./narration";
import { wordingsOf } from "./wording";

/**
 * A term that is out can be read to any player here who is young or can't see, and to a table of several
 * languages. Before that, only the performer needs a voice.
 */
function hasListener({ session, room, game, performing }: Scene): boolean {
  const listeners = room.seats.filter(({ cards, cant_see }) => cards !== "all" || cant_see);
  const listens = (seat: number): boolean => listeners.some((listener) => listener.seat === seat);
  // A list's words are there to be learnt, and with them their sound.
  if (game.result && room.terms.listed > 0 && !session.tv) return true;
  if (soloSeat(room)) return performing || Boolean(game.result);
  return game.result
    ? hasOtherLanguages(room) || room.mine.some(listens)
    : performing && listens(game.performer);
}

/** Where other people would hear a secret term, the card only says what to do. */
function readCard(scene: Scene): void {
  const { room, game } = scene;
  const isPrivate = hasHeadphones(room) || soloSeat(room);
  if (game.result) {
    hush();
    for (const { text, language } of wordingsOf(room, game.result)) speakNext(text, language);
  } else if (isPrivate && game.secret) speak(game.secret.term, languageOf(room, game.performer));
  else speak(`${t(`activity.you.${game.mode}`)} ${ruleText(scene)}`);
}

export function ReadAloud({ scene }: SceneProps): JSX.Element | null {
  if (!canSpeak || muted.value || !hasListener(scene)) return null;
  return (
    <Button
      class="act-read-aloud"
      icon="sound"
      label={t("lesson.read_aloud")}
      onClick={() => readCard(scene)}
    />
  );
}
