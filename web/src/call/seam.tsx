/** All that the other screens know of the call. Its code is fetched only in a room that has one. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Session } from "../connection";
import { t } from "../i18n";
import { withRest } from "../i18n/rest";
import type { RoomView } from "../protocol";
import { toast } from "../ui";
import type { Call } from "./call";

type Parts = typeof import("./parts");

const current = signal<{ call: Call; parts: Parts } | null>(null);

/** Offers the call for as long as the room is marked as remote. */
export function useCall(session: Session): void {
  const { remote } = session.room.value.options;
  useEffect(() => {
    if (!remote) return;
    let wanted = true;
    // Unlike a game's code, this may fail to arrive and leave the room playable.
    withRest(import("./parts")).then(
      (parts) => {
        if (wanted) current.value = { call: new parts.Call(session), parts };
      },
      () => toast(t("call.not_loaded")),
    );
    return () => {
      wanted = false;
      current.peek()?.call.dispose();
      current.value = null;
    };
  }, [remote]);
}

/** The call, once this device has joined it. */
export function joinedCall(): Call | null {
  return current.value?.call.joined.value ? current.value.call : null;
}

/** Whether the others can hear this device's players: they are in one room, or in the call. */
export function canBeHeard(room: RoomView): boolean {
  return !room.options.remote || joinedCall() !== null;
}

export function CallPart({ name }: { name: "CallButton" | "CallStrip" | "FeaturedVideo" }) {
  if (!current.value) return null;
  const Part = current.value.parts[name];
  return <Part call={current.value.call} />;
}
