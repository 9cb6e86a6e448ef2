import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { Point } from "../../../surface/geometry";
import { layOutTrack, type TrackLayout } from "../../../surface/road";
import { playSound, prefersReducedMotion, teamName, useSize, useTimeout } from "../../../ui";
import type { ActivityView, Team } from "../protocol";
import { PawnShape } from "./Pawn";
import { Scenery } from "./Scenery";
import { Space } from "./Space";

const HOP_MS = 300;
/** How far apart pawns stand on one space, as a share of their size. */
const PAWN_SPREAD = 0.52;

function placed({ x, y }: Point, size: number): string {
  return `translate(${x}px, ${y}px) scale(${size / 100})`;
}

/** Follows `position` one space at a time. */
function useHops(start: number, position: number): number {
  const [shown, setShown] = useState(start);
  function hop(): void {
    setShown(shown + Math.sign(position - shown));
    playSound("hop");
  }
  useTimeout(hop, shown !== position && HOP_MS, [shown, position]);
  return prefersReducedMotion() ? position : shown;
}

function HoppingPawn({ game, team, layout }: { game: ActivityView; team: Team; layout: TrackLayout }) {
  const movedFrom = game.result?.team === team.team ? game.result.from : null;
  const shown = useHops(movedFrom ?? team.position, team.position);
  const company = game.teams.filter((other) => other === team || other.position === shown);
  const { x, y } = layout.spaces[shown % game.track.length] ?? { x: 0, y: 0 };
  // A crowd on one space shrinks, so that each pawn's shape stays in sight.
  const size = layout.size * (1.35 - 0.15 * company.length);
  const offset = (company.indexOf(team) - (company.length - 1) / 2) * PAWN_SPREAD * size;
  const spot = { x: x + offset, y: y + layout.size * 0.1 };
  return (
    <g class="act-hopper" style={{ transform: placed(spot, size) }} data-position={shown}>
      <ellipse cy="14" rx="36" ry="11" fill="#3f241055" />
      <g key={shown} class={shown === (movedFrom ?? team.position) ? undefined : "act-hop"}>
        <PawnShape team={team.team} />
      </g>
    </g>
  );
}

/** The box changes a little from phase to phase, and the finish must not change sides with it. */
const rowsByScreen = new Map<string, number>();

function layOutSteadily(count: number, width: number, height: number): TrackLayout {
  const screen = `${count} on ${innerWidth}`;
  const layout = layOutTrack(count, width, height, rowsByScreen.get(screen));
  if (!rowsByScreen.has(screen)) rowsByScreen.set(screen, layout.rows);
  return layout;
}

function Board({ game, layout }: { game: ActivityView; layout: TrackLayout }): JSX.Element {
  const finish = game.track.length - 1;
  const standsAt = game.teams.find(({ team }) => team === game.team)?.position ?? 0;
  const reach = standsAt + game.points;
  const goal =
    game.phase === "ready" && layout.spaces[game.race ? Math.min(finish, reach) : reach % game.track.length];
  const kindAt = (at: number) =>
    at === 0 ? "start" : at === finish ? "finish" : (game.track[at] ?? "blank");
  return (
    <>
      <Scenery layout={layout} />
      <path class="road-edge" d={layout.road} stroke-width={layout.size * 0.74} />
      <path class="road" d={layout.road} stroke-width={layout.size * 0.6} />
      {layout.spaces.map((centre, position) => (
        <g key={position} data-space={position} style={{ transform: placed(centre, layout.size) }}>
          <Space kind={kindAt(position)} />
        </g>
      ))}
      {goal && <circle class="act-goal" r="58" style={{ transform: placed(goal, layout.size) }} />}
      {game.teams.map((team) => (
        <HoppingPawn key={team.team} game={game} team={team} layout={layout} />
      ))}
    </>
  );
}

export function progressText(game: ActivityView, { position }: Team): string {
  if (!game.race) return t("activity.best.spaces", { count: position });
  const count = game.track.length - 1 - position;
  return count === 0 ? t("activity.at_finish") : t("activity.to_go", { count });
}

export function positionText(game: ActivityView, team: Team): string {
  return t("activity.position", { team: teamName(team.team), progress: progressText(game, team) });
}

/** The whole track, wound to fill whatever space it is given. */
export function Track({ game }: { game: ActivityView }): JSX.Element {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const count = game.track.length;
  const layout = useMemo(
    () => width * height > 0 && layOutSteadily(count, width, height),
    [count, width, height],
  );
  return (
    <div class="act-track" ref={box}>
      <svg role="img" aria-label={game.teams.map((team) => positionText(game, team)).join(" ")}>
        {layout && <Board game={game} layout={layout} />}
      </svg>
    </div>
  );
}
