import { parsePieces } from "./layouts";

/** Written out here, so that the start page need not fetch all the layouts to show one. */
export const SAILBOAT = parsePieces(
  "L 2000 2600 0|S 1250 2340 60|S 2750 2340 120|L 1700 2060 0|S 2600 2060 0|L 2000 1410 90|" +
    "L 2370 1330 60|S 2360 1860 0|L 1630 1330 120|S 1640 1860 0|d 2000 670 0|D 1020 640 0",
);

/** Pictures to try in the lobby. Their names are `wood.practice.PICTURE`. */
export const PRACTICE_PICTURES = [
  "house",
  "sailboat",
  "snowman-without-snow",
  "bicycle",
  "cat",
  "rocket",
] as const;

export const HOUSE = parsePieces(
  "L 2000 2600 0|L 1400 2000 90|L 2600 2000 90|L 1700 900 120|L 2300 900 60|d 2000 1750 0",
);
export const FISH = parsePieces(
  "L 1800 1200 150|L 1800 1800 30|S 2530 1110 45|S 2530 1890 135|S 2950 1710 45|S 2950 1290 135|d 1800 1450 0",
);
export const TREE = parsePieces("L 2000 2200 90|D 1740 1400 0|D 2260 1400 0|d 2000 950 0");
