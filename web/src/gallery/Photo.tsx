import "./gallery.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FitText, Picture, prefersReducedMotion } from "../ui";
import { Artwork, replayMs } from "./Artwork";
import { guesserText, type Keepsake, makerText } from "./album";

export interface PhotoProps {
  keepsake: Keepsake;
  /** The terms' language. */
  language: string;
}

/** A picture on its cream card, with its term, its maker and who guessed it. */
export function Photo({ keepsake, language, fraction }: PhotoProps & { fraction?: number }): JSX.Element {
  return (
    <span class="gallery-photo">
      <Artwork keepsake={keepsake} fraction={fraction} />
      <span class="gallery-caption">
        <strong lang={language}>
          {keepsake.picture && <Picture name={keepsake.picture} />}
          {keepsake.term}
        </strong>{" "}
        <FitText class="gallery-credits">
          <span>{makerText(keepsake)}</span> <span>{guesserText(keepsake)}</span>
        </FitText>
      </span>
    </span>
  );
}

/** Plays the picture's making when it appears, and again whenever `replays` rises. */
export function ReplayedPhoto({ replays = 0, ...photo }: PhotoProps & { replays?: number }): JSX.Element {
  const still = replays === 0 && prefersReducedMotion();
  const [fraction, setFraction] = useState(still ? 1 : 0);
  useEffect(() => {
    if (still) return;
    const startMs = performance.now();
    const lengthMs = replayMs(photo.keepsake);
    let frame = requestAnimationFrame(function advance(): void {
      const reached = Math.min(1, (performance.now() - startMs) / lengthMs);
      setFraction(reached);
      if (reached < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [replays]);
  return (
    <div class="gallery-large">
      <Photo {...photo} fraction={fraction} />
    </div>
  );
}
