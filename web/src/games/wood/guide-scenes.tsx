/** Steps of the picture guide. */
import { classes, Picture } from "../../ui";
import { TileFace } from "./board/TileFace";
import { SAILBOAT } from "./samples";
import { WoodPicture } from "./WoodPicture";

export const SECRET = "sailboat";
const BOARD = ["rocket", SECRET, "cat", "house", "bicycle", "tulip"];

export function GuideTile({ picture, chosen }: { picture: string; chosen?: boolean }) {
  return (
    <span class={classes("wood-tile", chosen && "wood-tile-chosen")}>
      <TileFace picture={picture} />
    </span>
  );
}

export function Secret() {
  return (
    <span class="wood-step wood-step-secret">
      <Picture name="shushing-face" />
      <GuideTile picture={SECRET} />
    </span>
  );
}

export function Building() {
  return <WoodPicture pieces={SAILBOAT} crop class="wood-replay" />;
}

export function Guessing() {
  return (
    <span class="wood-step wood-step-guess">
      {BOARD.map((picture) => (
        <GuideTile key={picture} picture={picture} chosen={picture === SECRET} />
      ))}
      <Picture name="backhand-index-pointing-up" />
    </span>
  );
}
