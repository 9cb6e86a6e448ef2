import { parsePieces } from "../wood/layouts";

/** Written out here, so that the start page need not fetch all the layouts to show one. */
export const SAILBOAT = parsePieces(
  "L 2000 2420 0|S 1240 2210 48|S 2760 2210 132|L 2000 1330 90|L 2440 1290 47|S 2520 1800 0|" +
    "S 1740 1420 125|D 900 900 0|d 2000 600 0",
);

/** Pictures to try in the lobby. Their names are `leglos.practice.PICTURE`. */
export const PRACTICE_PICTURES = ["house", "sailboat", "snowman-without-snow", "bicycle", "cat", "rocket"];
