import type { JSX } from "preact";
import { t } from "../../../i18n";
import { hasWeights } from "../../../pocket/weights";
import { Avatar, FitText, Picture, seatName } from "../../../ui";
import { PictureOfTerm } from "../pictures/TermPicture";
import type { SceneProps } from "../scene";
import type { Thought } from "./thought";

/** A computer and what it says. It keeps its size whatever that is, so that the paper never moves. */
export function Bubble({ scene: { room, game }, thought }: SceneProps & { thought: Thought }): JSX.Element {
  const isBlind = POCKET && !hasWeights.value && game.mode === "draw" && thought.kind === "waiting";
  const { kind, seat, term, text, mood } = isBlind
    ? { ...thought, text: t("activity.bubble.unready"), mood: "glasses" }
    : thought;
  return (
    <div class="act-thought" data-kind={kind}>
      <div key={text}>
        <Avatar room={room} seat={seat} />
        <p class="act-bubble">
          <span class="sr-only">{seatName(room, seat)}: </span>
          {term ? (
            <PictureOfTerm term={term} language={room.language} standIn={mood} />
          ) : (
            <Picture name={mood} />
          )}
          <FitText>
            <span lang={thought.language}>{text}</span>
          </FitText>
        </p>
      </div>
    </div>
  );
}
