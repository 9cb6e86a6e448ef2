/** The gallery's code is fetched only once a game is over. */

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

/** A TV has no gallery to open, and the ending has its game's scores and words itself. */
function hasGallery({ room: { value: room }, tv }: Session): boolean {
  return !tv && (pictureCount(room) > 0 || room.summaries > (room.phase === "over" ? 1 : 0));
}

/** Whether the ending's parts have taken their places. */
export function galleryIsReady(): boolean {
  return loaded(loadParts) !== null;
}

export function Gallery({ session }: SessionProps): JSX.Element | null {
  const parts = hasGallery(session) ? loaded(loadParts) : null;
  const count = pictureCount(session.room.value);
  return parts && <parts.Gallery count={count} collection={parts.collectionOf(session)} />;
}

export function Ceremony({ session }: SessionProps): JSX.Element | null {
  const parts = loaded(loadParts);
  return parts && <parts.Ceremony collection={parts.collectionOf(session)} />;
}

export function Evening({ session }: SessionProps): JSX.Element | null {
  const parts = loaded(loadParts);
  return parts && <parts.Evening collection={parts.collectionOf(session)} />;
}
