import type { GameName } from "../connection/protocol";
import { GAMES } from "../games/registry";
import { t } from "../i18n";

/** The lid of a game's box: its picture, its name and a sentence. The name has the id `title-GAME`. */
export function GameLid({ game }: { game: GameName }) {
  const { Cover } = GAMES[game];
  return (
    <div class="game-lid">
      <div class="game-cover" aria-hidden="true">
        <Cover />
      </div>
      <div>
        <h2 id={`title-${game}`}>{t(`game.${game}`)}</h2>
        <p>{t(`game.${game}.pitch`)}</p>
      </div>
    </div>
  );
}
