/** Cheers (rule G1). Their code is fetched once a game is on. */
import type { JSX } from "preact";
import type { SessionProps } from "../connection";
import type { RoomView } from "../protocol";
import { loaded } from "../ui";

const loadParts = () => import("./parts");

/** Those around one device cheer aloud, and a child alone has nobody to cheer for. */
export function hasCheers(room: RoomView): boolean {
  const devices = new Set(room.seats.flatMap(({ device }) => device ?? []));
  return room.options.cheers && room.phase !== "lobby" && devices.size > 1;
}

/** Whoever performs on a shared device has it to themselves. */
function mayCheer(room: RoomView): boolean {
  const { may_cheer, mine } = room;
  return hasCheers(room) && may_cheer.length > 0 && mine.every((seat) => may_cheer.includes(seat));
}

/** For the top bar: it opens the six pictures there, so that the game's screen never moves. */
export function CheerButton({ session }: SessionProps): JSX.Element | null {
  const parts = mayCheer(session.room.value) ? loaded(loadParts) : null;
  return parts && <parts.CheerTray session={session} />;
}

/** The six pictures, for a screen on which this device only waits. */
export function CheerRow({ session }: SessionProps): JSX.Element | null {
  const parts = mayCheer(session.room.value) ? loaded(loadParts) : null;
  return parts && <parts.CheerChoices session={session} />;
}

export function CheerLane({ session }: SessionProps): JSX.Element | null {
  const parts = hasCheers(session.room.value) ? loaded(loadParts) : null;
  return parts && <parts.Floats session={session} />;
}
