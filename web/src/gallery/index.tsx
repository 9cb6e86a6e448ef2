import type { JSX } from "preact";
import type { SessionProps } from "../games/game";
import { lazy } from "../ui";

const LazyGallery = lazy<SessionProps>(async () => (await import("./Gallery")).Gallery);

/** The gallery's code is fetched only once a game has left pictures. */
export function Gallery({ session }: SessionProps): JSX.Element | null {
  return session.room.value.gallery > 0 ? <LazyGallery session={session} /> : null;
}
