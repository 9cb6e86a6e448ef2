import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { Avatar, Button, classes, FitText, Picture, seatName } from "../../../ui";
import { SandTimer } from "../../timer";
import type { SceneProps } from "../scene";
import { Pawn } from "../track/Pawn";
import { correctionText, guessersText, headline } from "./narration";

interface BarProps extends SceneProps {
  timer?: boolean;
  /** Opens the last turn's result. */
  onCorrect?(): void;
  /** Takes the place of the sentence, which screen readers still get. */
  children?: ComponentChildren;
}

function MinutesLeft({ count }: { count: number | null }): JSX.Element | null {
  if (count === null) return null;
  return (
    <span class="act-minutes">
      <Picture name={count > 0 ? "hourglass-not-done" : "chequered-flag"} />
      {count > 0 ? t("lesson.minutes.left", { count }) : t("lesson.minutes.up")}
    </span>
  );
}

function Subline({ scene }: SceneProps): JSX.Element {
  const { game, room } = scene;
  if (game.result) {
    const { seat } = game.result;
    return (
      <p>
        {seat !== null && t("activity.result.by", { name: seatName(room, seat) })}{" "}
        <MinutesLeft count={game.minutes_left} />
      </p>
    );
  }
  return (
    <p>
      <span class={classes(scene.standsOut && "act-open")}>{guessersText(scene)}</span>
      {game.turns_left !== null && ` ${t("activity.turns_left", { count: game.turns_left + 1 })}`}{" "}
      <MinutesLeft count={game.minutes_left} />
    </p>
  );
}

function Portrait({ scene: { game, room } }: SceneProps): JSX.Element {
  if (!game.result) return <Avatar room={room} seat={game.performer} />;
  return game.result.team === null ? <Picture name="hourglass-done" /> : <Pawn team={game.result.team} />;
}

/** Whose turn it is and who guesses, or how the turn ended. */
export function Bar({ scene, timer, onCorrect, children }: BarProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const correction = correctionText(scene);
  // The pressed button went with the last phase. The keyboard goes on from here, not from the page's top.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [scene.game.phase]);
  return (
    <div class="act-bar" data-timer={timer}>
      {!children && <Portrait scene={scene} />}
      <div class="act-bar-text" data-replaced={Boolean(children)}>
        <h2 ref={heading} tabIndex={-1} class={classes(Boolean(children) && "sr-only")}>
          <FitText>{headline(scene)}</FitText>
        </h2>
        {!children && <Subline scene={scene} />}
        {correction && (
          <p key={correction} class="act-corrected">
            <FitText>{correction}</FitText>
          </p>
        )}
      </div>
      {children}
      {onCorrect && <Button icon="pencil" label={t("activity.correct.open_last")} onClick={onCorrect} />}
      {timer && <SandTimer session={scene.session} />}
    </div>
  );
}
