/** A picture's making as a GIF, which every messenger plays. The encoder is fetched with this file. */
import { Encoder } from "modern-gif";
import type { GalleryPicture } from "../../games/game";
import { replayMs } from "../Photo";
import { ART, CARD, captionLines, fileName, loadLetters, newContext, paintCaption } from "./canvas";

const SCALE = 0.5;
const FRAME_MS = 100;
/** The encoder holds all frames at once, 700 KB each. A longer replay gets slower frames. */
const MOST_FRAMES = 72;
const LINGER_MS = 2000;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export async function replayFile(picture: GalleryPicture): Promise<File> {
  const context = newContext(CARD.width, CARD.height, SCALE, "cream");
  const { width, height } = context.canvas;
  const encoder = new Encoder({ width, height });
  const steps = Math.min(MOST_FRAMES, Math.ceil(replayMs(picture) / FRAME_MS));
  await loadLetters(captionLines(picture));
  paintCaption(context, picture);

  async function addFrame(fraction: number, delay: number): Promise<void> {
    await picture.paint(context, ART, fraction);
    await encoder.encode({ data: context.getImageData(0, 0, width, height).data, delay });
    await nextTask();
  }

  // It begins with the finished picture, since a preview shows only the first frame.
  await addFrame(1, LINGER_MS);
  for (let step = 1; step < steps; step++) await addFrame(step / steps, replayMs(picture) / steps);
  return new File([await encoder.flush()], fileName(picture.term, "gif"), { type: "image/gif" });
}
