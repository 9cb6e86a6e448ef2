/** The closed shapes that sticks make end to end. */
import { distance, type Point } from "../../../surface/geometry";
import { bearing, endsOf, isStick, type Piece } from "../pieces";

/** Ends that are this near look joined. */
const JOINT = 190;
/** A smaller bend looks like a straight line. */
const CORNER_DEGREES = 20;

const areJoined = (one: Point, other: Point): boolean => distance(one, other) <= JOINT;

/** The shortest way along `sticks` from one point to another, as its joints. */
function wayAlong(sticks: readonly Piece[], from: Point, to: Point): Point[] | null {
  const unused = new Set(sticks.filter(({ kind }) => isStick(kind)));
  const ways = [{ joints: [from], end: from }];
  for (const { joints, end } of ways) {
    for (const stick of unused) {
      const [near, far] = endsOf(stick).sort((one, other) => distance(one, end) - distance(other, end));
      if (!near || !far || !areJoined(near, end)) continue;
      if (areJoined(far, to)) return [...joints, far];
      unused.delete(stick);
      ways.push({ joints: [...joints, far], end: far });
    }
  }
  return null;
}

function isCorner(joint: Point, index: number, joints: Point[]): boolean {
  const before = joints.at(index - 1) ?? joint;
  const after = joints[(index + 1) % joints.length] ?? joint;
  const bend = Math.abs(bearing(before, joint) - bearing(joint, after));
  return Math.min(bend, 360 - bend) > CORNER_DEGREES;
}

/** The corners of the smallest shape that this piece closes, or null. */
export function shapeClosedBy(piece: Piece, others: readonly Piece[]): Point[] | null {
  const [from, to] = endsOf(piece);
  const corners = from && to ? wayAlong(others, from, to)?.filter(isCorner) : undefined;
  return corners && corners.length >= 3 ? corners : null;
}

/** A line from inside a shape crosses its edges an odd number of times. */
export function encloses(corners: readonly Point[], { x, y }: Point): boolean {
  const crossed = corners.filter((to, index) => {
    const from = corners.at(index - 1) ?? to;
    const spans = from.y > y !== to.y > y;
    return spans && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
  });
  return crossed.length % 2 === 1;
}
