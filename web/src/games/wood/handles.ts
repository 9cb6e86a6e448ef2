/** The selected piece's handles. They keep clear of a stick's ends, where the next stick begins. */
import { distance, type Point } from "../../surface/geometry";
import { along, endsOf, isStick, type Piece, SIZE } from "./pieces";

/** A handle takes a finger within this distance, so it is 44 px across. */
const REACH_PX = 22;
const JOINT_PX = 12;

/** A knob swings its end of the stick round the other end. */
export type Handle = { does: "move" } | { does: "turn"; side: 1 | -1 };

/** How far a stick's knobs are from its centre. `pixel` is a pixel's size in units. */
export function knobDistance(piece: Piece, pixel: number): number {
  return SIZE[piece.kind] / 2 + (JOINT_PX + REACH_PX) * pixel;
}

export function handleAt(piece: Piece, point: Point, pixel: number): Handle | null {
  const isWithinReach = (handle: Point): boolean => distance(handle, point) <= REACH_PX * pixel;
  if (endsOf(piece).some((end) => distance(end, point) < JOINT_PX * pixel)) return null;
  if (isWithinReach(piece)) return { does: "move" };
  if (!isStick(piece.kind)) return null;
  const side = ([1, -1] as const).find((sign) =>
    isWithinReach(along(piece, piece.angle, sign * knobDistance(piece, pixel))),
  );
  return side ? { does: "turn", side } : null;
}
