import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { Avatar, classes, FitText, Picture, SandTimer, seatName } from "../../../ui";
import type { TableProps } from "../table";
import { Pawn } from "../track/Pawn";
import { guessersText, headline } from "./narration";

interface BarProps extends TableProps {
  timer?: boolean;
  /** Takes the place of the sentence, which screen readers still get. */
  children?: ComponentChildren;
}

function Subline({ table }: TableProps): JSX.Element | null {
  const { game, room } = table;
  if (game.result) {
    const { seat } = game.result;
    return seat === null ? null : <p>{t("activity.result.by", { name: seatName(room, seat) })}</p>;
  }
  return (
    <p>
      <span class={classes(game.open && "act-open")}>{guessersText(table)}</span>
      {game.turns_left !== null && ` ${t("activity.turns_left", { count: game.turns_left + 1 })}`}
    </p>
  );
}

function Portrait({ table: { game, room } }: TableProps): JSX.Element {
  if (!game.result) return <Avatar room={room} seat={game.performer} />;
  return game.result.team === null ? <Picture name="hourglass-done" /> : <Pawn team={game.result.team} />;
}

/** Whose turn it is and who guesses, or how the turn ended. */
export function Bar({ table, timer, children }: BarProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // The pressed button went with the last phase. The keyboard goes on from here, not from the page's top.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [table.game.phase]);
  return (
    <div class="act-bar" data-timer={timer}>
      {!children && <Portrait table={table} />}
      <div class="act-bar-text" data-replaced={Boolean(children)}>
        <h2 ref={heading} tabIndex={-1} class={classes(Boolean(children) && "sr-only")}>
          <FitText>{headline(table)}</FitText>
        </h2>
        {!children && <Subline table={table} />}
      </div>
      {children}
      {timer && <SandTimer session={table.session} />}
    </div>
  );
}
