/** How the last picture ended: large for a moment, and then small in the tray. */

import { useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { myLanguage, soloSeat } from "../../../protocol";
import { Avatar, classes, FitText, Icon, Picture, useTimeout } from "../../../ui";
import { Stars } from "../../Stars";
import { starsFor } from "../../star-rating";
import { TileFace } from "../../wood/board/TileFace";
import { tileAt } from "../../wood/protocol";
import { WoodPicture } from "../../wood/WoodPicture";
import { openAttempt } from "../corrections";
import { outcomeText } from "../cues";
import { Misses } from "../Misses";
import type { Attempt } from "../protocol";
import { namesOf, type Scene, type SceneProps } from "../scene";

/** An artist whose sand is running needs the table back sooner. */
const SHOW_MS = { watching: 3500, building: 2000 };

interface ShownOutcome {
  attempt: Attempt | undefined;
  /** It shrinks into a corner when new wood comes. */
  fillsTable: boolean;
  dismiss(): void;
}

export function useOutcome({ game, builds }: Scene): ShownOutcome {
  const [dismissedAt, setDismissedAt] = useState<number | null>(null);
  const dismiss = () => setDismissedAt(game.prompt);
  useTimeout(dismiss, builds && !game.peeking ? SHOW_MS.building : SHOW_MS.watching, [game.prompt]);
  // A picture that comes back after a slip has its wood already.
  const isNew = useMemo(() => game.table.length === 0, [game.prompt]);
  const attempt = isNew && dismissedAt !== game.prompt ? game.attempts.at(-1) : undefined;
  return { attempt, fillsTable: game.table.length === 0 && Boolean(attempt?.table.length), dismiss };
}

/** Touches go through it to the table, but never to the cover of the next secret: there a tap puts it away. */
export function Outcome({ scene, outcome }: SceneProps & { outcome: ShownOutcome }) {
  const { room, game, builds } = scene;
  const { attempt, fillsTable, dismiss } = outcome;
  if (!attempt) return null;
  const { seats, table, misses } = attempt;
  const tile = seats.length > 0 ? tileAt(game, attempt.number) : undefined;
  const look = classes(
    "leglos-outcome",
    tile && "leglos-outcome-solved",
    !fillsTable && "leglos-outcome-small",
    fillsTable && builds && game.peeking && "leglos-outcome-solid",
  );
  return (
    // biome-ignore lint/a11y: the keyboard reaches the cover beneath it at once
    <div key={game.prompt} class={look} onClick={dismiss}>
      <div class="leglos-outcome-pair">
        {table.length > 0 && <WoodPicture pieces={table} crop />}
        {tile && (
          <span class="wood-tile">
            <TileFace picture={tile.picture} label={tile.label} language={myLanguage(room)} />
          </span>
        )}
      </div>
      <p>
        {seats.map((seat) => (
          <Avatar key={seat} room={room} seat={seat} />
        ))}
        <FitText optional={Boolean(tile)}>
          {tile ? t("leglos.outcome.by", { names: namesOf(room, seats) }) : outcomeText(scene, attempt)}
        </FitText>
      </p>
      {tile && builds && fillsTable && soloSeat(room) && <Stars count={starsFor(table)} />}
      {!tile && <Misses scene={scene} misses={misses} />}
    </div>
  );
}

/** The artist can tap it to change who got that picture. */
export function LastPicture({ scene }: SceneProps) {
  const { room, game, builds } = scene;
  const attempt = game.attempts.filter(({ table }) => table.length > 0).at(-1);
  if (!attempt) return <span class="leglos-last" />;
  const tile = tileAt(game, attempt.number);
  const [first] = attempt.seats;
  const content = (
    <>
      {tile ? (
        <Picture name={tile.picture} />
      ) : (
        <WoodPicture pieces={attempt.table} crop class="leglos-last-wood" />
      )}
      {first !== undefined && <Avatar room={room} seat={first} />}
    </>
  );
  if (!builds) {
    return (
      <span class="leglos-last leglos-last-filled" role="img" aria-label={outcomeText(scene, attempt)}>
        {content}
      </span>
    );
  }
  return (
    <button
      type="button"
      class="leglos-last leglos-last-filled"
      aria-label={t("leglos.correct.last")}
      onClick={() => (openAttempt.value = { round: game.round, index: game.attempts.indexOf(attempt) })}
    >
      {content}
      <Icon name="pencil" />
    </button>
  );
}
