/** A built picture in the gallery. */
import { render } from "preact";
import type { Box } from "../../surface/geometry";
import type { GalleryPicture, RawPicture } from "../game";
import { hasFields, isArrayOf } from "../things";
import { KINDS, type Piece } from "../wood/pieces";
import { WoodPicture } from "../wood/WoodPicture";

const PIECE_MS = 450;
const LONGEST_REPLAY_MS = 7000;

async function paint(
  pieces: Piece[],
  laid: number,
  context: CanvasRenderingContext2D,
  box: Box,
): Promise<void> {
  const holder = document.createDocumentFragment();
  render(<WoodPicture pieces={pieces} crop laid={laid} />, holder);
  // Firefox draws no SVG that lacks a size.
  for (const side of ["width", "height"] as const)
    holder.firstElementChild?.setAttribute(side, `${box[side]}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(holder))}`;
  await image.decode();
  context.drawImage(image, box.x, box.y, box.width, box.height);
}

/** The album's pictures may come from a file. */
function isPiece(value: unknown): boolean {
  return (
    hasFields(value, { x: "number", y: "number", angle: "number" }) && KINDS.includes(Object(value).kind)
  );
}

export const scoreText = "leglos.score.points";

export function read({ picture }: RawPicture): GalleryPicture | null {
  if (picture.kind !== "wood" || !isArrayOf(picture.table, isPiece)) return null;
  const { table } = picture;
  return {
    ...picture,
    gameName: "leglos.name",
    credit: "wood.maker",
    replayMs: Math.min(table.length * PIECE_MS, LONGEST_REPLAY_MS),
    show: (fraction) => <WoodPicture pieces={table} crop laid={table.length * fraction} />,
    paint: (context, box, fraction) => paint(table, table.length * fraction, context, box),
  };
}
