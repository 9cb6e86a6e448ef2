/** Each tile that was guessed, with those who guessed it. */
import "./styles/reveal.css";
import { t } from "../../i18n";
import { Avatar, classes, Icon, Picture, remPx, SeatBadge, type Size, seatName, useSize } from "../../ui";
import type { SceneProps } from "./scene";

/** The room that each part takes, in square ems, with the gaps that wrapping leaves. */
const AREA = { tile: 30, name: 24, avatar: 9 };
const LARGEST_FONT_REM = 1.75;
const SMALLEST_NAME_REM = 0.7;

function fontPx({ width, height }: Size, area: number): number {
  return Math.min(LARGEST_FONT_REM * remPx(), Math.sqrt((width * height) / area));
}

/** With an `answer`, the right tile stands out. Nothing moves when it comes. */
export function Votes({ scene: { room, game }, answer }: SceneProps & { answer: number | undefined }) {
  const [element, space] = useSize<HTMLDivElement>();
  const votes = game.board
    .map((tile) => ({
      tile,
      seats: game.guesses.filter(({ number }) => number === tile.number).flatMap(({ seats }) => seats),
    }))
    .filter(({ seats }) => seats.length > 0)
    .sort((one, other) => other.seats.length - one.seats.length);
  const voters = votes.flatMap(({ seats }) => seats).length;
  const fontWith = (each: number) => fontPx(space, (votes.length + 1) * AREA.tile + voters * each);
  const hasNames = fontWith(AREA.name) >= SMALLEST_NAME_REM * remPx();
  return (
    <div ref={element} class="builds-votes">
      <ul
        class="plain-list"
        aria-label={t("everyone_builds.reveal.guesses")}
        style={{ fontSize: `${fontWith(hasNames ? AREA.name : AREA.avatar)}px` }}
      >
        {votes.map(({ tile, seats }, order) => (
          <li
            key={tile.number}
            class={classes(
              answer !== undefined && (tile.number === answer ? "builds-right" : "builds-wrong"),
            )}
            style={{ "--order": order / votes.length }}
          >
            <span class="builds-vote-tile">
              <Picture name={tile.picture} label={tile.label} />
              {answer !== undefined && (tile.number === answer ? <b>+1</b> : <Icon name="close" />)}
            </span>
            <span class="builds-voters">
              {seats.map((seat) =>
                hasNames ? (
                  <SeatBadge key={seat} room={room} seat={seat} tight />
                ) : (
                  <span key={seat} role="img" aria-label={seatName(room, seat)}>
                    <Avatar room={room} seat={seat} />
                  </span>
                ),
              )}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
