import { Avatar, Icon, Picture } from "../../ui";
import { tileAt } from "../wood/protocol";
import { missText } from "./cues";
import type { Miss } from "./protocol";
import type { SceneProps } from "./scene";

/** A finished picture's wrong guesses: who, and which tile if it was tapped. */
export function Misses({ scene, misses }: SceneProps & { misses: Miss[] }) {
  return (
    <span class="leglos-misses">
      {misses.map((miss) => {
        const tile = tileAt(scene.game, miss.number);
        return (
          <span key={miss.seat} role="img" aria-label={missText(scene, miss)}>
            <Avatar room={scene.room} seat={miss.seat} />
            {tile && <Picture name={tile.picture} />}
            <Icon name="close" />
          </span>
        );
      })}
    </span>
  );
}
