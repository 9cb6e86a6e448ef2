import { t } from "../i18n";
import { PageLink } from "../navigation";
import { SavedGamesButton } from "../pocket/SavedGamesButton";
import { savedGames, whenText } from "../pocket/saved-games";
import { type RecentRoom, recentRooms } from "./recent-rooms";

function RoomLink({ room: { code, game, usedAtMs } }: { room: RecentRoom }) {
  return (
    <PageLink to={`r/${code}`}>
      {t(`${game}.name`)} <span class="hint">{POCKET && usedAtMs ? whenText(usedAtMs) : code}</span>
    </PageLink>
  );
}

/** The pocket's entries are wider, so it shows one, and all its games behind a button. */
export function RecentRooms() {
  const hasSavedGames = POCKET && savedGames.value.length > 0;
  const rooms = recentRooms().slice(0, POCKET ? 1 : undefined);
  if (rooms.length === 0 && !hasSavedGames) return null;
  return (
    <nav class="start-recent" aria-labelledby="recent">
      <span id="recent">{t("start.recent")}</span>
      {rooms.map((room) => (
        <RoomLink key={room.code} room={room} />
      ))}
      {POCKET && <SavedGamesButton>{t("pocket.games")}</SavedGamesButton>}
    </nav>
  );
}
