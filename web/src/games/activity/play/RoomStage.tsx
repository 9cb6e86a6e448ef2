import type { JSX } from "preact";
import { CallPart } from "../../../call/seam";
import { t } from "../../../i18n";
import { SandTimer } from "../../../ui";
import { ModeSymbol } from "../ModeSymbol";
import type { TableProps } from "../table";

/** For a turn that happens in the room: a timer that can be read from where the device was put down. */
export function RoomStage({ table: { session, game, performing } }: TableProps): JSX.Element {
  return (
    <div class="act-room" data-mode={game.mode}>
      {/* While this holds the performer's video, it fills the stage and the timer moves to a corner. */}
      {game.mode === "act" && (
        <div class="act-video">
          <CallPart name="FeaturedVideo" />
        </div>
      )}
      <SandTimer session={session} />
      <p>
        <ModeSymbol mode={game.mode} />
        {t(`activity.${performing ? "rule" : "watch"}.${game.mode}`)}
      </p>
    </div>
  );
}

/** The typed clues, the newest at the bottom and largest. */
export function ClueStage({ table: { game, room } }: TableProps): JSX.Element {
  return (
    <div class="act-room" data-mode="describe">
      <ol class="act-clues plain-list" aria-label={t("activity.clue.list")} lang={room.language}>
        {[...game.clues].reverse().map(({ index, text }) => (
          <li key={index} style={{ "--letters": Math.max(30, text.length) ** 0.5 }}>
            {text}
          </li>
        ))}
      </ol>
    </div>
  );
}
