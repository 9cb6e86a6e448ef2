/** The gallery's code is fetched only once a game has left something. */

import type { JSX } from "preact";
import type { Session, SessionProps } from "../connection";
import type { GalleryPart } from "../games/game";
import { ALL_GAME_NAMES, GAMES } from "../games/registry";
import type { GameName, RoomView } from "../protocol";
import { loaded } from "../ui";

/** A room may have played any game. */
async function loadParts() {
  const entries = Promise.all(
    ALL_GAME_NAMES.map(async (game) => [game, await GAMES[game].loadGalleryPart()]),
  );
  const { collectionOf, ...components } = await import("./parts");
  const games: Record<GameName, GalleryPart> = Object.fromEntries(await entries);
  return { ...components, collectionOf: (session: Session) => collectionOf(session, games) };
}

const pictureCount = ({ gallery, wiped }: RoomView): number => gallery - wiped.length;
const hasHighlights = ({ highlights, wiped }: RoomView): boolean =>
  highlights.some((index) => !wiped.includes(index));

/** A TV shows only the latest game's pictures, and the ending has that game's scores and words itself. */
function hasGallery({ room: { value: room }, tv }: Session): boolean {
  if (tv) return room.highlights.length > 0 && pictureCount(room) > 0;
  return pictureCount(room) > 0 || room.summaries > (room.phase === "over" ? 1 : 0);
}

/** Whether the gallery's parts have taken their places, or it has none. */
export function galleryIsReady({ session }: SessionProps): boolean {
  return !hasGallery(session) || loaded(loadParts) !== null;
}

export function Gallery({ session }: SessionProps): JSX.Element | null {
  const parts = hasGallery(session) ? loaded(loadParts) : null;
  const count = pictureCount(session.room.value);
  return parts && <parts.Gallery count={count} collection={parts.collectionOf(session)} />;
}

export function Highlights({ session }: SessionProps): JSX.Element | null {
  const parts = hasHighlights(session.room.value) ? loaded(loadParts) : null;
  return parts && <parts.Highlights collection={parts.collectionOf(session)} />;
}
