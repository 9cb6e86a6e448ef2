/** Who is still in and who is out. On the artist's device, each is a pair of buttons for a call. */

import { useState } from "preact/hooks";
import { canBeHeard } from "../../../call/seam";
import { t } from "../../../i18n";
import { soloSeat } from "../../../protocol";
import { Button, classes, findSeat, Icon, Picture, SeatBadge, seatName, useSettled } from "../../../ui";
import { tileAt } from "../../wood/protocol";
import { SeatCube } from "../board/Cube";
import type { Player } from "../protocol";
import type { SceneProps } from "../scene";
import { type Calls, useCalls } from "./calls";

/** On a phone, more guessers than this share one "wrong" button, so that the board keeps its room. */
const MOST_PAIRS_IN_A_ROW = 3;

function Status({ scene: { room, game }, player }: SceneProps & { player: Player }) {
  const wrongTile = tileAt(game, player.wrong);
  return (
    <div class={classes("leglos-guesser", !player.in && "leglos-guesser-out")}>
      <SeatBadge room={room} seat={player.seat} tight />
      {player.guessed ? (
        <span class="leglos-guesser-state">
          <Icon name="close" />
          <span class="sr-only">{t("leglos.guesser.out")}</span>
          {wrongTile && <Picture name={wrongTile.picture} label={wrongTile.label} />}
        </span>
      ) : (
        <span
          class="leglos-guesser-state"
          role="img"
          aria-label={t("leglos.guesser.cubes", { count: player.cubes })}
        >
          <SeatCube room={room} seat={player.seat} />
          {player.cubes}
        </span>
      )}
    </div>
  );
}

interface CallProps extends SceneProps {
  player: Player;
  calls: Calls;
}

/** It comes up under the finger that denied the call, so it waits a moment. */
function BackIn({ scene: { room }, player: { seat }, calls }: CallProps) {
  const settled = useSettled();
  return (
    <div class="leglos-call leglos-guesser-out">
      <Button
        class="settling"
        label={t("leglos.call.back_in", { name: seatName(room, seat) })}
        disabled={!settled}
        onClick={() => calls.backIn(seat)}
      >
        <SeatBadge room={room} seat={seat} tight />
        <Icon name="undo" />
      </Button>
    </div>
  );
}

/** With `denies`, the row's one "wrong" button is down, so a tap on the name denies the call. */
function Call({ scene: { room }, player, calls, denies }: CallProps & { denies: boolean }) {
  const { seat } = player;
  const name = seatName(room, seat);
  const standing = calls.standing(player);
  const wrong = {
    label: t("leglos.call.wrong", { name }),
    disabled: !calls.mayDeny(player),
    onClick: () => calls.wrong(seat),
  };
  const right = {
    label: t("leglos.call.right", { name }),
    disabled: standing === "closed",
    onClick: () => calls.right(seat),
  };
  const wasOut = calls.lookBack?.misses.some((miss) => miss.seat === seat);
  const hasCube = standing === "right" || standing === "tapped";
  return (
    <div class="leglos-call">
      <Button
        variant={denies ? "danger" : hasCube ? "primary" : "good"}
        aria-pressed={hasCube}
        {...(denies ? wrong : right)}
      >
        <SeatBadge room={room} seat={seat} tight />
        {hasCube && !denies ? (
          <SeatCube room={room} seat={seat} />
        ) : (
          <Icon name={denies || wasOut ? "close" : "check"} />
        )}
      </Button>
      <Button icon="close" {...wrong} />
    </div>
  );
}

interface GuessersProps extends SceneProps {
  /** This is the artist's device, and a picture is under way on it. */
  hasWood: boolean;
  /** The guess bar lies over the row. */
  covered: boolean;
}

export function Guessers({ scene, hasWood, covered }: GuessersProps) {
  const { session, room, game, guessers, builds } = scene;
  const verdicts = useCalls(scene, hasWood);
  const [denyingFor, setDenyingFor] = useState<string | null>(null);
  const subject = `${game.prompt} ${hasWood}`;
  const denying = denyingFor === subject;
  const settled = useSettled(covered);
  const hears = builds && (game.guessing === "aloud" || canBeHeard(room));
  const crowded = hears && guessers.length > MOST_PAIRS_IN_A_ROW;
  const calls: Calls = {
    ...verdicts,
    wrong(seat) {
      setDenyingFor(null);
      verdicts.wrong(seat);
    },
  };

  const isJudged = ({ seat }: Player): boolean => hears && !findSeat(room, seat)?.computer;

  function entry(player: Player) {
    const standing = calls.standing(player);
    if (!isJudged(player) || (standing === "closed" && !player.in && !calls.lookBack))
      return <Status scene={scene} player={player} />;
    if (standing === "denied") return <BackIn scene={scene} player={player} calls={calls} />;
    return <Call scene={scene} player={player} calls={calls} denies={denying} />;
  }

  const looksBack = calls.lookBack && guessers.some(isJudged);
  if (game.phase !== "build" && !looksBack) {
    const hint = t(
      game.may.correct && !soloSeat(scene.room) ? "leglos.tally.hint_correct" : "leglos.tally.hint",
    );
    return session.tv ? null : <p class="leglos-review-hint">{game.attempts.length > 0 && hint}</p>;
  }
  const look = classes(
    "plain-list leglos-guessers",
    crowded && "leglos-crowded",
    covered && "leglos-guessers-covered",
  );
  return (
    <fieldset class="settling" aria-label={t("leglos.guesser.title")} disabled={!settled}>
      {looksBack && !covered && <p class="leglos-look-back">{t("leglos.call.look_back")}</p>}
      <ul class={look}>
        {guessers.map((player) => (
          <li key={player.seat}>{entry(player)}</li>
        ))}
        {crowded && (
          <li class="leglos-deny">
            <Button
              variant={denying ? "primary" : "plain"}
              icon="close"
              aria-pressed={denying}
              disabled={!guessers.some(calls.mayDeny)}
              onClick={() => setDenyingFor(denying ? null : subject)}
            >
              {t("leglos.call.deny")}
            </Button>
          </li>
        )}
      </ul>
    </fieldset>
  );
}
