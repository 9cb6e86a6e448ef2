import type { Session, SessionProps } from "../connection";
import { boxOf, GAME_NAMES, GAMES } from "../games/registry";
import { t } from "../i18n";
import { arrangeSolo } from "../lobby/players";
import { type GameName, soloSeat } from "../protocol";
import { Button } from "../ui";

/** A person who plays alone finds the other game ready to start. */
function switchTo(session: Session, game: GameName): Promise<unknown> {
  return Promise.all([
    session.command("switch_game", { game }),
    soloSeat(session.room.value) && arrangeSolo(session, GAMES[game].solo[0]),
  ]);
}

export function SwitchGame({ session, onSwitch }: SessionProps & { onSwitch?(): void }) {
  const others = GAME_NAMES.filter((game) => game !== boxOf(session.room.value.game));
  return (
    <>
      {others.map((game) => (
        <Button key={game} icon="swap" onClick={() => switchTo(session, game).then(onSwitch)}>
          {t("room.switch_to", { game: t(`${game}.name`) })}
        </Button>
      ))}
    </>
  );
}
