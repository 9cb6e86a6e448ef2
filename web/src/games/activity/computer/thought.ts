/** What the computer that guesses has on its mind, as its speech bubble and its voice put it. */
import { t } from "../../../i18n";
import { myLanguage, type RoomView, type Seat } from "../../../protocol";
import { translateThing } from "../pictures/known-terms";
import type { ActivityView } from "../protocol";
import { isComputer, type Scene } from "../scene";

export interface Thought {
  kind: "waiting" | "guess" | "right" | "lost";
  seat: number;
  text: string;
  /** A <Picture>, for a thought that has no term or whose term has no picture. */
  mood: string;
  /** In the room's language. */
  term?: string;
  /** That of the term in `text`. */
  language?: string;
}

/** The first computer of the performer's team speaks for all of them. */
export function guessingComputer(room: RoomView, game: ActivityView): Seat | undefined {
  return room.seats.find(
    ({ computer, team, seat }) => computer && team === game.team && seat !== game.performer,
  );
}

function saying(room: RoomView, kind: "guess" | "right", seat: number, term: string): Thought {
  const translated = translateThing(term, room.language, myLanguage(room));
  const [word, language] = translated ? [translated, myLanguage(room)] : [term, room.language];
  const text = t(`activity.bubble.${kind}`, {
    term: word.charAt(0).toLocaleUpperCase(language) + word.slice(1),
  });
  return { kind, seat, text, term, language, mood: kind === "right" ? "party-popper" : "thinking-face" };
}

function waiting({ game, performing }: Scene, seat: number): Thought {
  const thought = { kind: "waiting", seat } as const;
  if (game.mode === "draw") return { ...thought, text: t("activity.bubble.draw"), mood: "eyes" };
  return performing && game.clues.length === 0
    ? { ...thought, text: t("activity.bubble.describe"), mood: "mobile-phone" }
    : { ...thought, text: t("activity.bubble.thinking"), mood: "thinking-face" };
}

function lost({ game, performing }: Scene, seat: number): Thought {
  const text = t(
    performing && game.mode !== "act" ? `activity.bubble.lost.${game.mode}` : "activity.bubble.lost",
  );
  return { kind: "lost", seat, text, mood: "face-with-spiral-eyes" };
}

/** Null if no computer guesses now, or none was right. */
export function thoughtOf(scene: Scene): Thought | null {
  const { room, game } = scene;
  if (game.result) {
    const { seat, term } = game.result;
    return seat !== null && isComputer(room, seat) ? saying(room, "right", seat, term) : null;
  }
  if (game.phase !== "perform") return null;
  const guess = game.guesses.filter(({ seat }) => isComputer(room, seat)).at(-1);
  const seat = guess?.seat ?? guessingComputer(room, game)?.seat;
  if (seat === undefined) return null;
  if (game.stumped.includes(seat)) return lost(scene, seat);
  return guess ? saying(room, "guess", seat, guess.text) : waiting(scene, seat);
}
