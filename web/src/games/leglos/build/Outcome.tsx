import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { classes, FitText, Icon, Picture } from "../../../ui";
import { SeatCube } from "../board/Cube";
import { namesOf, type SceneProps, tileAt } from "../scene";
import { WoodPicture } from "../wood/WoodPicture";

const SHOW_MS = 3000;

/** How the last picture ended, for a moment, at the table's edge. It never takes a touch. */
export function Outcome({ scene }: SceneProps) {
  const { room, game } = scene;
  const [expiredPrompt, setExpiredPrompt] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setExpiredPrompt(game.prompt), SHOW_MS);
    return () => clearTimeout(timer);
  }, [game.prompt]);
  const attempt = game.attempts.at(-1);
  if (!attempt || expiredPrompt === game.prompt || game.table.length > 0) return null;
  const tile = attempt.seats.length > 0 ? tileAt(game, attempt.number) : undefined;
  return (
    <div key={game.prompt} class={classes("leglos-outcome", tile && "leglos-outcome-solved")}>
      {attempt.table.length > 0 && <WoodPicture pieces={attempt.table} crop class="leglos-outcome-wood" />}
      {tile ? <Picture name={tile.picture} /> : <Icon name="skip" />}
      <p>
        {tile ? t("leglos.outcome.title", { label: tile.label }) : t("leglos.outcome.nobody")}
        {tile && (
          <FitText optional>{t("leglos.outcome.by", { names: namesOf(room, attempt.seats) })}</FitText>
        )}
      </p>
      {attempt.seats.map((seat) => (
        <SeatCube key={seat} room={room} seat={seat} />
      ))}
    </div>
  );
}
