import type { Session } from "../connection";
import { canSpeak, muted, speak } from "../ui";

export const hasVoice = (): boolean => canSpeak && !muted.value;

/** Says a line, and returns what breaks it off. */
export function say(text: string): () => void {
  if (!hasVoice()) return () => {};
  speak(text);
  return () => speechSynthesis.cancel();
}

/** Help speaks unasked only where no other device could be saying the same. */
export function isOnlyDevice({ room }: Session): boolean {
  const { seats, mine, phase } = room.value;
  // In the lobby, more may be about to sit down.
  return phase === "playing" && seats.every(({ seat, computer }) => computer || mine.includes(seat));
}

export function isOnTurn({ room, view }: Session): boolean {
  return room.value.mine.some((seat) => seat === view.value?.game?.active_seat);
}
