/** Guessing by tap. There is only one guess, so a tap just lifts the tile, and a button means it. */

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { myLanguage } from "../../../protocol";
import { Button, canSpeak, Icon, muted, Picture, SeatBadge, speak } from "../../../ui";
import { type Tile, tileAt } from "../../wood/protocol";
import type { Scene, SceneProps } from "../scene";

interface Choice {
  prompt: number;
  number: number;
  sent?: boolean;
}

export interface Guess {
  /** The lifted tile. */
  tile: Tile | undefined;
  /** What to ask about that tile. */
  question: string | undefined;
  sent: boolean;
  onTap: ((tile: Tile) => void) | undefined;
  send(seat: number): void;
  cancel(): void;
}

export function useGuess({ session, room, game, builds, myGuessers }: Scene): Guess {
  const [latest, setChoice] = useState<Choice | null>(null);
  const mayGuess = Boolean(game.may.guess);
  const choice = mayGuess && latest?.prompt === game.prompt ? latest : null;
  const tile = tileAt(game, choice?.number);
  const [only] = myGuessers.length === 1 ? myGuessers : [];

  async function send(seat: number): Promise<void> {
    if (!choice || choice.sent || game.table.length === 0) return;
    const sent = { ...choice, sent: true };
    setChoice(sent);
    await session.move(game, "guess", { seat, number: choice.number });
    setChoice((now) => (now === sent ? null : now));
  }

  function choose({ number, cubes }: Tile): void {
    if (!choice?.sent) setChoice(cubes.length > 0 ? null : { prompt: game.prompt, number });
  }

  // On the artist's device a spoken name could give the secret away.
  const readsAloud = canSpeak && !muted.value && !builds;
  const read = readsAloud ? ({ label }: Tile) => speak(label, myLanguage(room)) : undefined;
  return {
    tile,
    question: tile && t(only ? "wood.guess.sure" : "leglos.guess.who", { label: tile.label }),
    sent: Boolean(choice?.sent),
    onTap: mayGuess ? choose : read,
    send,
    cancel: () => setChoice(null),
  };
}

export function GuessBar({ scene, guess }: SceneProps & { guess: Guess }) {
  const { room, game, builds, myGuessers } = scene;
  const { tile } = guess;
  if (!tile) return null;
  const waits = guess.sent || game.table.length === 0;
  const asks = myGuessers.length > 1;
  return (
    <div class="leglos-guess">
      <Button icon="close" label={t("ui.cancel")} onClick={guess.cancel} />
      {myGuessers.map(({ seat }) => (
        <Button
          key={seat}
          variant="primary"
          disabled={waits || !game.may.guess?.includes(seat)}
          onClick={() => guess.send(seat)}
        >
          {asks ? (
            <SeatBadge room={room} seat={seat} tight />
          ) : (
            <>
              <Picture name={tile.picture} />
              {t("wood.guess.confirm", { label: tile.label })}
              <Icon name="check" />
            </>
          )}
        </Button>
      ))}
      {canSpeak && !muted.value && !asks && !builds && (
        <Button
          icon="sound"
          label={t("wood.guess.read")}
          onClick={() => speak(tile.label, myLanguage(room))}
        />
      )}
    </div>
  );
}
