/** One picture, from the secret to its cube. */
import { Hourglass } from "../../../ui";
import type { GuideStep } from "../../help";
import { Building, Guessing, GuideTile, SECRET, Secret } from "../../wood/guide-scenes";
import { Cube } from "../board/Cube";

function Scoring() {
  return (
    <span class="wood-step">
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
