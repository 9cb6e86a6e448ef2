import type { SessionProps } from "../connection";
import { ALL_GAME_NAMES, boxOf } from "../games/registry";
import { hasText, t } from "../i18n";
import type { GameName } from "../protocol";
import { Choice } from "../ui";

function Way({ game }: { game: GameName }) {
  const hint = `${game}.way`;
  return (
    <span>
      {t(`${game}.name`)}
      {hasText(hint) && <small class="start-note">{t(hint)}</small>}
    </span>
  );
}

/** The choice between a game and its variants, if it has any. */
export function WayChoice({ session }: SessionProps) {
  const current = session.room.value.game;
  const ways = ALL_GAME_NAMES.filter((game) => boxOf(game) === boxOf(current));
  if (ways.length < 2) return null;
  return (
    <Choice
      label={t("lobby.way")}
      value={current}
      options={ways.map((game) => ({ value: game, label: <Way game={game} /> }))}
      onChange={(game) => session.command("switch_game", { game })}
    />
  );
}
