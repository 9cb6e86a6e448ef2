import { t } from "../../i18n";
import type { Award, AwardKind } from "../../protocol";

export const AWARD_PICTURES: Record<AwardKind, string> = {
  clear: "gem-stone",
  only_one: "magnifying-glass-tilted-left",
  thrifty: "magic-wand",
  snatched: "high-voltage",
  hard_term: "flexed-biceps",
  drew: "crayon",
  acted: "performing-arts",
  described: "speech-balloon",
  built: "hammer-and-wrench",
  guessed: "eyes",
  whispered: "crystal-ball",
  close: "bullseye",
  dared: "glowing-star",
  teamed: "people-hugging",
  tried: "light-bulb",
  played: "party-popper",
};

export const awardTitle = (kind: AwardKind): string => t(`award.${kind}`);

/** What earned it. */
export const awardReason = ({ kind, term, count }: Award): string => t(`award.${kind}.why`, { term, count });
