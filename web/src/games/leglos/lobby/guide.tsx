/** One picture, from the secret to its cube. */
import { classes, Hourglass, Picture } from "../../../ui";
import type { GuideStep } from "../../help";
import { Cube } from "../board/Cube";
import { TileFace } from "../board/TileFace";
import { WoodPicture } from "../wood/WoodPicture";
import { SAILBOAT } from "./samples";

const SECRET = "sailboat";
const BOARD = ["rocket", SECRET, "cat", "house", "bicycle", "tulip"];

function GuideTile({ picture, chosen }: { picture: string; chosen?: boolean }) {
  return (
    <span class={classes("leglos-tile", chosen && "leglos-tile-chosen")}>
      <TileFace picture={picture} />
    </span>
  );
}

function Secret() {
  return (
    <span class="leglos-step leglos-step-secret">
      <Picture name="shushing-face" />
      <GuideTile picture={SECRET} />
    </span>
  );
}

function Building() {
  return <WoodPicture pieces={SAILBOAT} crop class="leglos-replay" />;
}

function Guessing() {
  return (
    <span class="leglos-step leglos-step-guess">
      {BOARD.map((picture) => (
        <GuideTile key={picture} picture={picture} chosen={picture === SECRET} />
      ))}
      <Picture name="backhand-index-pointing-up" />
    </span>
  );
}

function Scoring() {
  return (
    <span class="leglos-step">
      <Hourglass share={0.4} running />
      <GuideTile picture={SECRET} />
      <Cube index={1} />
    </span>
  );
}

export const guide: GuideStep[] = [
  { Scene: Secret, text: "leglos.guide.secret" },
  { Scene: Building, text: "leglos.guide.build" },
  { Scene: Guessing, text: "leglos.guide.guess" },
  { Scene: Scoring, text: "leglos.guide.score" },
];
