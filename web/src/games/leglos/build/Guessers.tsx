/** Who is still in and who is out. On the artist's device, each is a pair of buttons for a call. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button, classes, findSeat, Icon, Picture, SeatBadge, seatName } from "../../../ui";
import { SeatCube } from "../board/Cube";
import { isIn, type SceneProps, tileAt, toggled } from "../scene";
import type { Player } from "../view";

/** After one right caller is tapped, the artist has this long to add another, or to take a slip back. */
const GATHER_MS = 900;
/** What a confirmed call needs to reach the server before the sand runs out. */
const BUZZER_MARGIN_MS = 500;

function Status({ scene: { room, game }, player }: SceneProps & { player: Player }) {
  const wrongTile = tileAt(game, player.wrong);
  return (
    <div class={classes("leglos-guesser", !isIn(player) && "leglos-guesser-out")}>
      <SeatBadge room={room} seat={player.seat} />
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
  onRight(): void;
}

function Call({ scene: { session, room, game }, seat, right, onRight }: CallProps) {
  const name = seatName(room, seat);
  const tooEarly = game.table.length === 0;
  return (
    <div class="leglos-call">
      <Button
        variant={right ? "primary" : "good"}
        label={t("leglos.call.right", { name })}
        aria-pressed={right}
        disabled={tooEarly}
        onClick={onRight}
      >
        <SeatBadge room={room} seat={seat} />
        <Icon name="check" />
      </Button>
      <Button
        icon="close"
        label={t("leglos.call.wrong", { name })}
        disabled={tooEarly || right}
        onClick={() => session.move("miss", game.artist, { guesser: seat })}
      />
    </div>
  );
}

/** Mount it anew for each picture. `covered` is true while the guess bar lies over it. */
export function Guessers({ scene, covered }: SceneProps & { covered: boolean }) {
  const { session, room, game, builds, guessers } = scene;
  const [right, setRight] = useState<number[]>([]);
  useEffect(() => {
    if (right.length === 0) return;
    const award = async () => {
      await session.move("award", game.artist, { prompt: game.prompt, seats: right });
      setRight([]);
    };
    const timer = setTimeout(award, Math.min(GATHER_MS, session.msLeft() - BUZZER_MARGIN_MS));
    return () => clearTimeout(timer);
  }, [right]);
  const mayCall = (player: Player) => builds && isIn(player) && !findSeat(room, player.seat)?.computer;
  return (
    <ul
      class={classes("leglos-guessers plain-list", covered && "leglos-guessers-covered")}
      aria-label={t("leglos.guesser.title")}
    >
      {guessers.map((player) => (
        <li key={player.seat}>
          {mayCall(player) ? (
            <Call
              scene={scene}
              seat={player.seat}
              right={right.includes(player.seat)}
              onRight={() => setRight((seats) => toggled(seats, player.seat))}
            />
          ) : (
            <Status scene={scene} player={player} />
          )}
        </li>
      ))}
    </ul>
  );
}
