import type { JSX } from "preact";
import { marker } from "../../../ui";

const BODY = "M-30 8c0-12 14-18 18-48a22 22 0 1 1 24 0c4 30 18 36 18 48c0 12-60 12-60 0z";

/** A team's piece, standing on the origin. A space is 100 across. */
export function PawnShape({ team }: { team: number }): JSX.Element {
  const { color, textColor, path } = marker(team);
  return (
    <>
      <path d={BODY} fill={color} stroke="#fff8e7" stroke-width="9" paint-order="stroke" />
      <path
        d="M-13 -62a14 14 0 0 1 9-10"
        fill="none"
        stroke="#fff9"
        stroke-width="5"
        stroke-linecap="round"
      />
      <path d={path} fill={textColor} transform="translate(-15 -19) scale(1.25)" />
    </>
  );
}

export function Pawn({ team }: { team: number }): JSX.Element {
  return (
    <svg class="act-pawn" viewBox="-38 -88 76 112" aria-hidden="true">
      <PawnShape team={team} />
    </svg>
  );
}
