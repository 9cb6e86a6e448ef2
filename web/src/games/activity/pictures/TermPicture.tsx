import type { JSX } from "preact";
import { classes, loaded, Picture } from "../../../ui";
import { picturesOfKnownTerm } from "./known-terms";
import { sketchOf } from "./sketch";

const importPictures = () => import("#term-pictures");

/**
 * Fetches the pictures of all terms as one file, so that no request tells which one was dealt.
 * Call it while rendering, well before the first card. It is true once they are there and need no network.
 */
export function preloadTermPictures(): boolean {
  return loaded(importPictures) !== null;
}

interface TermPictureProps {
  /** A deck term's `picture`. */
  name: string;
  class?: string;
}

/** 1.5em square, unless a class says otherwise. It is decoration, since its term stands beside it. */
export function TermPicture({ name, class: extra }: TermPictureProps): JSX.Element {
  return (
    <svg
      class={classes("picture", extra)}
      viewBox="0 0 32 32"
      aria-hidden="true"
      data-term-picture={name}
      dangerouslySetInnerHTML={{ __html: loaded(importPictures)?.TERM_PICTURES[name] ?? "" }}
    />
  );
}

interface PictureOfTermProps {
  term: string;
  language: string;
  /** A <Picture> for a term that has none, and for the time until the file has come. */
  standIn: string;
  class?: string;
}

/** For a term that computers know. One without an icon gets their sketch of it. */
export function PictureOfTerm({ term, language, standIn, class: extra }: PictureOfTermProps): JSX.Element {
  const [icon, drawing] = picturesOfKnownTerm(term, language);
  if (preloadTermPictures() && icon) return <TermPicture name={icon} class={extra} />;
  return <Picture name={drawing && !icon ? sketchOf(drawing) : standIn} class={extra} />;
}
