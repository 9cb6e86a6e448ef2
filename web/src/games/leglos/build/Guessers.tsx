/** Who is still in and who is out. On the artist's device, each is a pair of buttons for a call. */
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button, classes, findSeat, Icon, Picture, SeatBadge, seatName, toggled } from "../../../ui";
import { SeatCube } from "../board/Cube";
import { isIn, type SceneProps, tileAt } from "../scene";
import type { Player } from "../view";

/** After one right caller is tapped, the artist has this long to add another, or to take a slip back. */
const GATHER_MS = 900;
/** What a confirmed call needs to reach the server before the sand runs out. */
const BUZZER_MARGIN_MS = 500;
/** On a phone, more guessers than this share one "wrong" button, so that the board keeps its room. */
const MOST_PAIRS_IN_A_ROW = 3;

function Status({ scene: { room, game }, player }: SceneProps & { player: Player }) {
  const wrongTile = tileAt(game, player.wrong);
  return (
    <div class={classes("leglos-guesser", !isIn(player) && "leglos-guesser-out")}>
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
  seat: number;
  right: boolean;
  /** The row's one "wrong" button is down, so a tap on the name denies the call. */
  denies: boolean;
  onRight(): void;
  onWrong(): void;
}

function Call({ scene: { room, game }, seat, right, denies, onRight, onWrong }: CallProps) {
  const name = seatName(room, seat);
  const tooEarly = game.table.length === 0;
  return (
    <div class="leglos-call">
      <Button
        variant={right ? "primary" : denies ? "danger" : "good"}
        label={t(denies ? "leglos.call.wrong" : "leglos.call.right", { name })}
        aria-pressed={right}
        disabled={tooEarly}
        onClick={denies ? onWrong : onRight}
      >
        <SeatBadge room={room} seat={seat} tight />
        <Icon name={denies ? "close" : "check"} />
      </Button>
      <Button
        icon="close"
        label={t("leglos.call.wrong", { name })}
        disabled={tooEarly || right}
        onClick={onWrong}
      />
    </div>
  );
}

/** Mount it anew for each picture. `covered` is true while the guess bar lies over it. */
export function Guessers({ scene, covered }: SceneProps & { covered: boolean }) {
  const { session, room, game, builds, guessers } = scene;
  const [right, setRight] = useState<number[]>([]);
  const [denying, setDenying] = useState(false);
  // A layout effect, so that a tap stops the earlier timer at once, before it awards the earlier seats.
  useLayoutEffect(() => {
    if (right.length === 0) return;
    const award = async () => {
      await session.move("award", game.artist, { prompt: game.prompt, seats: right });
      setRight([]);
    };
    const timer = setTimeout(award, Math.min(GATHER_MS, session.msLeft() - BUZZER_MARGIN_MS));
    return () => clearTimeout(timer);
  }, [right]);
  const mayCall = (player: Player) => builds && isIn(player) && !findSeat(room, player.seat)?.computer;
  const crowded = builds && guessers.length > MOST_PAIRS_IN_A_ROW;

  function deny(guesser: number): void {
    setDenying(false);
    void session.move("miss", game.artist, { guesser });
  }

  const look = classes("leglos-guessers", crowded && "leglos-crowded", covered && "leglos-guessers-covered");
  return (
    <ul class={`plain-list ${look}`} aria-label={t("leglos.guesser.title")}>
      {guessers.map((player) => (
        <li key={player.seat}>
          {mayCall(player) ? (
            <Call
              scene={scene}
              seat={player.seat}
              right={right.includes(player.seat)}
              denies={denying && !right.includes(player.seat)}
              onRight={() => setRight((seats) => toggled(seats, player.seat))}
              onWrong={() => deny(player.seat)}
            />
          ) : (
            <Status scene={scene} player={player} />
          )}
        </li>
      ))}
      {crowded && (
        <li class="leglos-deny">
          <Button
            variant={denying ? "primary" : "plain"}
            icon="close"
            aria-pressed={denying}
            disabled={game.table.length === 0 || !guessers.some(mayCall)}
            onClick={() => setDenying(!denying)}
          >
            {t("leglos.call.deny")}
          </Button>
        </li>
      )}
    </ul>
  );
}
