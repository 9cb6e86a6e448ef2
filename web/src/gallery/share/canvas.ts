/** What all of the gallery's files are painted with. */
import type { GalleryPicture } from "../../games/game";
import type { Box } from "../../surface/geometry";
import { guesserText, makerText } from "../credits";

export type Context = CanvasRenderingContext2D;

export const CARD = { width: 860, height: 820 };
export const ART: Box = { x: 30, y: 30, width: 800, height: 600 };
const CORNER = 28;
const MARGIN = 30;

function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/** A context in units of `scale` pixels, filled with a colour of the design tokens. */
export function newContext(width: number, height: number, scale: number, color: string): Context {
  const canvas = document.createElement("canvas");
  canvas.width = Math.floor(width * scale);
  canvas.height = Math.floor(height * scale);
  const context = canvas.getContext("2d") as Context;
  context.scale(scale, scale);
  context.direction = document.dir === "rtl" ? "rtl" : "ltr";
  context.fillStyle = token(color);
  context.fillRect(0, 0, width, height);
  return context;
}

/** A script's part of the font is fetched only once a text needs it, and a canvas doesn't wait for it. */
export async function loadLetters(...texts: (string | string[])[]): Promise<void> {
  await document.fonts.load("900 1em Nunito", texts.flat().join("")).catch(() => undefined);
}

interface TextLine {
  text: string;
  size: number;
  weight: number;
  color: string;
  baseline: number;
}

/** Centres a line in `width`, in smaller letters if it must. */
export function write(
  context: Context,
  { text, size, weight, color, baseline }: TextLine,
  width: number,
): void {
  const font = (pixels: number): string => `${weight} ${pixels}px Nunito, sans-serif`;
  context.font = font(size);
  context.font = font(size * Math.min(1, (width - 2 * MARGIN) / context.measureText(text).width));
  context.textAlign = "center";
  context.fillStyle = token(color);
  context.fillText(text, width / 2, baseline);
}

/** The oldest browsers have no `roundRect`. */
function traceTile(context: Context, top: number, width: number, height: number): void {
  const bottom = top + height;
  context.beginPath();
  context.moveTo(CORNER, top);
  context.arcTo(width, top, width, bottom, CORNER);
  context.arcTo(width, bottom, 0, bottom, CORNER);
  context.arcTo(0, bottom, 0, top, CORNER);
  context.arcTo(0, top, width, top, CORNER);
}

/** A blank cream tile, with its shadow. */
export function paintTile(context: Context, width: number, height: number): void {
  for (const [color, drop] of [
    ["wood-dark", 12],
    ["cream", 0],
  ] as const) {
    context.fillStyle = token(color);
    traceTile(context, drop, width, height);
    context.fill();
  }
}

export function captionLines(picture: GalleryPicture): [term: string, maker: string, guessers: string] {
  return [picture.term, makerText(picture), guesserText(picture)];
}

/** The frame around a card's picture, and its term and credits below. */
export function paintCaption(context: Context, picture: GalleryPicture): void {
  context.lineWidth = 6;
  context.strokeStyle = token("cream-edge");
  context.strokeRect(ART.x, ART.y, ART.width, ART.height);
  const [term, maker, guessers] = captionLines(picture);
  const credit = { size: 32, weight: 700, color: "ink-soft" };
  write(context, { text: term, size: 62, weight: 900, color: "ink", baseline: 702 }, CARD.width);
  write(context, { ...credit, text: maker, baseline: 752 }, CARD.width);
  write(context, { ...credit, text: guessers, baseline: 792 }, CARD.width);
}

export function fileName(title: string, ending: string): string {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${["sandglass", ...words].join("-")}.${ending}`;
}
