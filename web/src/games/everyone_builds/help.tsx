import type { Session } from "../../connection";
import { t } from "../../i18n";
import type { GuideStep, Tip } from "../help";
import { Guessing, Secret } from "../wood/guide-scenes";
import { SAILBOAT } from "../wood/samples";
import { WoodPicture } from "../wood/WoodPicture";
import { Cover } from "./Cover";
import { gameIn } from "./scene";

export { Practice } from "../wood/Practice";

const RULES = ["players", "build", "wood", "guess", "points", "thrift", "win"] as const;
/** By then a builder has the knack. */
const PIECES_BEFORE_THRIFT = 3;

function Scoring() {
  return (
    <span class="builds-step">
      <WoodPicture pieces={SAILBOAT} crop />
      <b>+1</b>
      <b>+1</b>
    </span>
  );
}

export const guide: GuideStep[] = [
  { Scene: Secret, text: "everyone_builds.guide.secret" },
  { Scene: Cover, text: "everyone_builds.guide.build" },
  { Scene: Guessing, text: "everyone_builds.guide.guess" },
  { Scene: Scoring, text: "everyone_builds.guide.score" },
];

export function Rules() {
  return (
    <section class="wood-rules">
      <h3>{t("everyone_builds.rules.title")}</h3>
      <p class="hint">{t("everyone_builds.rules.ours")}</p>
      <ul>
        {RULES.map((rule) => (
          <li key={rule}>{t(`everyone_builds.rules.${rule}`)}</li>
        ))}
      </ul>
    </section>
  );
}

export function isWaiting(session: Session): boolean {
  return gameIn(session.view.value)?.phase === "look";
}

export function tips(session: Session): (Tip | false)[] {
  const game = gameIn(session.view.value);
  if (!game) return [];
  const builds = Boolean(game.may.lay);
  const laid = game.table.length;
  return [
    builds && laid === 0 && { text: "everyone_builds.tip.lay", picture: "backhand-index-pointing-up" },
    builds && laid >= PIECES_BEFORE_THRIFT && { text: "everyone_builds.tip.thrift", picture: "wood" },
    Boolean(game.may.guess) && { text: "everyone_builds.tip.guess", picture: "index-pointing-up" },
    game.phase === "tally" && { text: "everyone_builds.tip.points", picture: "sports-medal" },
  ];
}
