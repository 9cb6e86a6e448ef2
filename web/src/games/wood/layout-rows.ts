import animals from "../../../../content/pictures/layouts-animals.tsv";
import household from "../../../../content/pictures/layouts-household.tsv";
import places from "../../../../content/pictures/layouts-places-and-vehicles.tsv";
import plants from "../../../../content/pictures/layouts-plants-and-food.tsv";
import sky from "../../../../content/pictures/layouts-sky-and-play.tsv";

/** Each row is a picture's name and its pieces. */
export const LAYOUT_ROWS: string[][] = [animals, household, places, plants, sky]
  .flatMap((file) => file.split(/\r?\n/).slice(1))
  .map((row) => row.split("\t"));
