/** Paints pictures, on their cards, onto a canvas that can be saved. */

import type { GalleryPicture } from "../games/game";
import type { Box } from "../surface/geometry";
import { guesserText, makerText } from "./credits";

type Context = CanvasRenderingContext2D;

const ART: Box = { x: 30, y: 30, width: 800, height: 600 };
const CARD = { width: 860, height: 820, corner: 28 };
const GAP = 50;
const HEADING_HEIGHT = 110;
const SHARPEST_SCALE = 1.5;
/** Phones refuse a canvas of more than 4096 × 4096 pixels. */
const MOST_PIXELS = 16_000_000;

function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

interface TextLine {
  text: string;
  size: number;
  weight: number;
  color: string;
  baseline: number;
}

/** Centres a line in `width`, in smaller letters if it must. */
function write(context: Context, { text, size, weight, color, baseline }: TextLine, width: number): void {
  const font = (pixels: number): string => `${weight} ${pixels}px Nunito, sans-serif`;
  context.font = font(size);
  context.font = font(size * Math.min(1, (width - 2 * ART.x) / context.measureText(text).width));
  context.textAlign = "center";
  context.fillStyle = token(color);
  context.fillText(text, width / 2, baseline);
}

/** The oldest browsers have no `roundRect`. */
function traceCard(context: Context, top: number): void {
  const { width, height, corner } = CARD;
  const bottom = top + height;
  context.beginPath();
  context.moveTo(corner, top);
  context.arcTo(width, top, width, bottom, corner);
  context.arcTo(width, bottom, 0, bottom, corner);
  context.arcTo(0, bottom, 0, top, corner);
  context.arcTo(0, top, width, top, corner);
}

async function paintCard(context: Context, picture: GalleryPicture): Promise<void> {
  for (const [color, drop] of [
    ["wood-dark", 12],
    ["cream", 0],
  ] as const) {
    context.fillStyle = token(color);
    traceCard(context, drop);
    context.fill();
  }
  await picture.paint(context, ART);
  context.lineWidth = 3;
  context.strokeStyle = token("cream-edge");
  context.strokeRect(ART.x, ART.y, ART.width, ART.height);
  const credit = { size: 32, weight: 700, color: "ink-soft" };
  write(context, { text: picture.term, size: 62, weight: 900, color: "ink", baseline: 702 }, CARD.width);
  write(context, { ...credit, text: makerText(picture), baseline: 752 }, CARD.width);
  write(context, { ...credit, text: guesserText(picture), baseline: 792 }, CARD.width);
}

/** The cards in rows on the table, below a heading. A last row that isn't full is centred. */
export async function paintPoster(pictures: GalleryPicture[], heading: string): Promise<HTMLCanvasElement> {
  const columns = Math.ceil(Math.sqrt(pictures.length));
  const width = GAP + columns * (CARD.width + GAP);
  const height = HEADING_HEIGHT + Math.ceil(pictures.length / columns) * (CARD.height + GAP);
  const scale = Math.min(SHARPEST_SCALE, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = document.createElement("canvas");
  canvas.width = Math.floor(width * scale);
  canvas.height = Math.floor(height * scale);
  const context = canvas.getContext("2d") as Context;
  context.scale(scale, scale);
  context.fillStyle = token("wood");
  context.fillRect(0, 0, width, height);
  write(context, { text: heading, size: 52, weight: 900, color: "cream", baseline: 74 }, width);
  for (const [index, picture] of pictures.entries()) {
    const row = Math.floor(index / columns);
    const missing = Math.max(0, (row + 1) * columns - pictures.length);
    const left = GAP + ((index % columns) + missing / 2) * (CARD.width + GAP);
    context.save();
    context.translate(left, HEADING_HEIGHT + row * (CARD.height + GAP));
    await paintCard(context, picture);
    context.restore();
  }
  return canvas;
}
