import type { JSX } from "preact";
import { pictureUrl } from "../../../ui";
import { PawnShape } from "../track/Pawn";
import { Space } from "../track/Space";

const SPACES = [
  ["draw", 48, 236],
  ["act", 112, 254],
  ["describe", 178, 250],
  ["draw", 242, 236],
  ["act", 304, 212],
  ["describe", 346, 160],
  ["finish", 338, 88],
] as const;

/** A child's drawing of a house in the sun, in a box of 200 by 150. */
export function Doodle(): JSX.Element {
  return (
    <g fill="none" stroke-width="6" stroke-linecap="round" stroke-linejoin="round">
      <path pathLength="1" d="M48 72l-2 54 78 1-1-56M74 126V98q11-6 21 0v28" stroke="#2b2320" />
      <path pathLength="1" d="M34 76 86 28l50 47z" stroke="#d9382e" />
      <path
        pathLength="1"
        d="M164 28a12 12 0 1 0 .1 0M164 14v3m24 12-4 2m3 23-4-2m-19 14v-4m-22-34 4 2"
        stroke="#f6b91a"
      />
      <path pathLength="1" d="M16 134q20-8 30-2m86 1q26-10 52-1" stroke="#2c9a47" />
    </g>
  );
}

export function Cover(): JSX.Element {
  return (
    <svg class="act-cover" viewBox="0 0 400 300" aria-hidden="true">
      <path
        class="road"
        stroke-width="34"
        d={`M-20 205L${SPACES.map(([, x, y]) => `${x} ${y}`).join("L")}`}
      />
      {SPACES.map(([kind, x, y]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(.58)`}>
          <Space kind={kind} />
        </g>
      ))}
      <g transform="translate(30 36) rotate(-5)">
        <rect y="6" width="200" height="150" rx="12" fill="#3f241033" />
        <rect width="200" height="150" rx="12" fill="var(--paper)" />
        <Doodle />
      </g>
      <image href={pictureUrl("crayon")} x="205" y="70" width="80" height="80" />
      <g transform="translate(112 256) scale(.7)">
        <PawnShape team={1} />
      </g>
      <g transform="translate(276 206) rotate(12) scale(.7)">
        <PawnShape team={0} />
      </g>
    </svg>
  );
}
