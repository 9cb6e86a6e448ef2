import { t } from "../../../i18n";
import { Avatar, seatName } from "../../../ui";
import type { SceneProps } from "../scene";

/** For a TV: everyone's points from the rounds so far. */
export function ScoreStrip({ scene: { room, game } }: SceneProps) {
  return (
    <ul class="plain-list leglos-score-strip" aria-label={t("wood.score.title")}>
      {game.players.map(({ seat, score }) => (
        <li key={seat}>
          <Avatar room={room} seat={seat} />
          <span class="sr-only">{seatName(room, seat)}: </span>
          <strong>{score}</strong>
        </li>
      ))}
    </ul>
  );
}
