/** The artist's tile. On a shared device it is in the page only while it is held (rule L25). */

import { t } from "../../../i18n";
import { myLanguage } from "../../../protocol";
import { FitText, HoldToReveal, Picture } from "../../../ui";
import { TileFace } from "../../wood/board/TileFace";
import { tileAt } from "../../wood/protocol";
import type { SceneProps } from "../scene";

function SecretTile({ scene: { room, game } }: SceneProps) {
  const tile = tileAt(game, game.secret?.number);
  if (!tile) return null;
  return (
    <span class="wood-tile leglos-secret">
      <TileFace picture={tile.picture} label={tile.label} number={tile.number} language={myLanguage(room)} />
    </span>
  );
}

export function Secret({ scene }: SceneProps) {
  if (!scene.shared) return <SecretTile scene={scene} />;
  return (
    <HoldToReveal class="leglos-peek-again" label={<span class="sr-only">{t("leglos.peek.again")}</span>}>
      <SecretTile scene={scene} />
    </HoldToReveal>
  );
}

/** Covers the table while the clock waits for the artist. */
export function PeekCover({ scene, isBeneath }: SceneProps & { isBeneath: boolean }) {
  const { session, game, artistName } = scene;
  return (
    <HoldToReveal
      class="leglos-peek"
      isBeneath={isBeneath}
      showsHand
      onRelease={() => session.move(game, "peeked")}
      label={
        <>
          <Picture name="see-no-evil-monkey" />
          <strong>{t("leglos.peek.look_away")}</strong>
          <FitText>{t("leglos.peek.hold", { name: artistName })}</FitText>
        </>
      }
    >
      <SecretTile scene={scene} />
      <span>{t("leglos.peek.let_go")}</span>
    </HoldToReveal>
  );
}
