import type { RawPicture } from "./game";

/** The most pieces for three stars, and for two. About a fifth of the computer's own pictures would get three. */
const MOST_PIECES = [4, 7];

/** For a built picture that was guessed. */
export const starsFor = (pieces: unknown[]): number =>
  1 + MOST_PIECES.filter((most) => pieces.length <= most).length;

/** A drawing has none. */
export const starsOf = ({ picture }: RawPicture): number =>
  picture.kind === "wood" ? starsFor(picture.table) : 0;
