/** Paints people and pictures, on their cards, onto one sheet. */
import type { GalleryPicture } from "../../games/game";
import { dateText, t } from "../../i18n";
import { animalPicture, pictureUrl } from "../../ui";
import type { Guest } from "../awards/guests";
import { awardTitle } from "../awards/kinds";
import {
  ART,
  CARD,
  type Context,
  captionLines,
  fileName,
  loadLetters,
  newContext,
  paintCaption,
  paintTile,
  write,
} from "./canvas";

const GAP = 50;
const HEADING_HEIGHT = 110;
const GUEST_WIDTH = (CARD.width - GAP) / 2;
const GUEST = { animal: 150, firstAward: 335, line: 44 };
const SHARPEST_SCALE = 1.5;
/** Phones refuse a canvas of more than 4096 × 4096 pixels. */
const MOST_PIXELS = 16_000_000;

/** Tiles of one size, in rows. */
interface Block {
  width: number;
  height: number;
  tiles: ((context: Context) => Promise<void>)[];
}

async function paintPicture(context: Context, picture: GalleryPicture): Promise<void> {
  paintCaption(context, picture);
  await picture.paint(context, ART, 1);
}

async function paintGuest(context: Context, { name, animal, stars, awards }: Guest): Promise<void> {
  const image = new Image();
  image.src = pictureUrl(animalPicture(animal));
  await image.decode();
  context.drawImage(image, (GUEST_WIDTH - GUEST.animal) / 2, 25, GUEST.animal, GUEST.animal);
  write(context, { text: name, size: 54, weight: 900, color: "ink", baseline: 235 }, GUEST_WIDTH);
  const score = t("party.stars", { count: stars });
  write(context, { text: score, size: 32, weight: 700, color: "ink-soft", baseline: 282 }, GUEST_WIDTH);
  for (const [place, { kind }] of awards.entries()) {
    const baseline = GUEST.firstAward + place * GUEST.line;
    write(context, { text: awardTitle(kind), size: 36, weight: 900, color: "red", baseline }, GUEST_WIDTH);
  }
}

const columnsOf = (block: Block, width: number): number => Math.floor((width - GAP) / (block.width + GAP));

function heightOf(block: Block, width: number): number {
  return Math.ceil(block.tiles.length / columnsOf(block, width)) * (block.height + GAP);
}

/** A last row that isn't full is centred. */
async function paintBlock(context: Context, block: Block, width: number): Promise<void> {
  const columns = columnsOf(block, width);
  for (const [index, paint] of block.tiles.entries()) {
    const row = Math.floor(index / columns);
    const missing = Math.max(0, (row + 1) * columns - block.tiles.length);
    const place = (index % columns) + missing / 2;
    const column = context.direction === "rtl" ? columns - 1 - place : place;
    context.save();
    context.translate(GAP + column * (block.width + GAP), row * (block.height + GAP));
    paintTile(context, block.width, block.height);
    await paint(context);
    context.restore();
  }
  context.translate(0, heightOf(block, width));
}

interface Poster {
  /** Names the file. */
  title: string;
  /** The day follows it. */
  heading: string;
  guests?: Guest[];
  pictures: GalleryPicture[];
}

export async function posterFile({ title, heading, guests = [], pictures }: Poster): Promise<File> {
  await loadLetters(
    heading,
    guests.map(({ name }) => name),
    pictures.flatMap(captionLines),
  );
  const awardLines = Math.max(0, ...guests.map(({ awards }) => awards.length));
  const blocks: Block[] = [
    {
      width: GUEST_WIDTH,
      height: GUEST.firstAward + awardLines * GUEST.line - 10,
      tiles: guests.map((guest) => (context) => paintGuest(context, guest)),
    },
    { ...CARD, tiles: pictures.map((picture) => (context) => paintPicture(context, picture)) },
  ];
  const width = GAP + Math.ceil(Math.sqrt(pictures.length + guests.length / 4)) * (CARD.width + GAP);
  const height = blocks.reduce((sum, block) => sum + heightOf(block, width), HEADING_HEIGHT);
  const scale = Math.min(SHARPEST_SCALE, Math.sqrt(MOST_PIXELS / (width * height)));
  const context = newContext(width, height, scale, "wood");
  const text = `${heading} · ${dateText(new Date())}`;
  write(context, { text, size: 52, weight: 900, color: "cream", baseline: 74 }, width);
  context.translate(0, HEADING_HEIGHT);
  for (const block of blocks) await paintBlock(context, block, width);

  const image = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve, "image/png"));
  if (!image) throw new Error("The canvas is too large for this device.");
  return new File([image], fileName(title, "png"), { type: image.type });
}
