import "./album.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { TextKey } from "#generated";
import { recall, remember } from "../browser/storage";
import type { SessionProps } from "../connection";
import { boxOf, GAMES } from "../games/registry";
import { t } from "../i18n";
import { type Feat, type RoomView, type Seat, soloSeat } from "../protocol";
import { Picture } from "../ui";
import { AlbumButton } from "./AlbumButton";
import type { PlayPictures } from "./sprint";

/** `match` names the game that set it, so that a reload of its ending still calls it new. */
type Best = Pick<Feat, "merit" | "count"> & { text: TextKey; match: string };

const matchOf = (room: RoomView): string => `${room.code} ${room.match}`;

/** The best of all games like this one, including it. */
function noteFeat(room: RoomView, { cards }: Seat, { merit, unit, count, conditions }: Feat): Best | null {
  const key = `best:${JSON.stringify([room.game, room.seats.length, cards, ...conditions])}`;
  const before = recall<Best>(key);
  const text = GAMES[room.game].featTexts[unit];
  if (!text || merit <= (before?.merit ?? 0)) return before;
  const best = { merit, count, text, match: matchOf(room) };
  remember(key, best);
  return best;
}

/** For the ending of a game that one person has played with computers. */
export function PersonalBest({ session, play }: SessionProps & { play: PlayPictures }): JSX.Element | null {
  const room = session.room.value;
  const seat = soloSeat(room);
  const feat = session.view.value?.game?.feat;
  const best = useMemo(() => (seat && feat ? noteFeat(room, seat, feat) : null), []);
  if (!seat) return null;
  return (
    <div class="personal-best">
      {best && (
        <>
          <Picture name="sports-medal" />
          <p>
            <strong>{t(best.match === matchOf(room) ? "album.new_best" : "album.best")}</strong>
            {t(best.text, { count: best.count })}
          </p>
        </>
      )}
      <AlbumButton game={boxOf(room.game)} play={play} />
    </div>
  );
}
