import "./gallery.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GalleryPicture } from "../games/game";
import { FitText, Picture, prefersReducedMotion } from "../ui";
import { guesserText, makerText } from "./credits";

const SHORTEST_REPLAY_MS = 1200;

export const replayMs = (picture: GalleryPicture): number => Math.max(SHORTEST_REPLAY_MS, picture.replayMs);

/** A picture on its cream card, with its term, its maker and who guessed it. */
export function Photo({
  picture,
  fraction = 1,
}: {
  picture: GalleryPicture;
  fraction?: number;
}): JSX.Element {
  return (
    <span class="gallery-photo">
      <span class="gallery-art">{picture.show(fraction)}</span>
      <span class="gallery-caption">
        <strong lang={picture.language}>
          {picture.picture && <Picture name={picture.picture} />}
          {picture.term}
        </strong>{" "}
        <FitText class="gallery-credits">
          <span class="gallery-credit">{makerText(picture)}</span>{" "}
          <span class="gallery-credit">{guesserText(picture)}</span>
        </FitText>
      </span>
    </span>
  );
}

/** Runs from 0 to 1, at first and again whenever `replays` rises. */
export function useReplay(lengthMs: number, replays = 0): number {
  const still = replays === 0 && prefersReducedMotion();
  const [fraction, setFraction] = useState(still ? 1 : 0);
  useEffect(() => {
    if (still) return;
    const startMs = performance.now();
    let frame = requestAnimationFrame(function advance(): void {
      const reached = Math.min(1, (performance.now() - startMs) / lengthMs);
      setFraction(reached);
      if (reached < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [replays]);
  return fraction;
}

/** Plays the picture's making when it appears, and again whenever `replays` rises. */
export function ReplayedPhoto({
  picture,
  replays = 0,
}: {
  picture: GalleryPicture;
  replays?: number;
}): JSX.Element {
  const fraction = useReplay(replayMs(picture), replays);
  return (
    <div class="gallery-large">
      <Photo picture={picture} fraction={fraction} />
    </div>
  );
}
