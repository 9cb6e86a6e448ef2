import type { JSX } from "preact";
import type { GalleryPicture } from "../../games/game";
import { type Award, myWording, type RoomView } from "../../protocol";
import { FitText, Picture, SeatBadge } from "../../ui";
import { useReplay } from "../Photo";
import { AWARD_PICTURES, awardReason, awardTitle } from "./kinds";

/** Leaves time to look at the finished picture. */
const REPLAY_MS = 2500;

function Evidence({ picture }: { picture: GalleryPicture }): JSX.Element {
  return picture.show(useReplay(REPLAY_MS));
}

interface AwardCardProps {
  room: RoomView;
  award: Award;
  picture: GalleryPicture | undefined;
}

/** Its size doesn't depend on what it holds, so the buttons around it stay put. */
export function AwardCard({ room, award, picture }: AwardCardProps): JSX.Element {
  const emblem = <Picture name={AWARD_PICTURES[award.kind]} />;
  return (
    <div class="card award" data-kind={award.kind}>
      <span class="gallery-art">
        {picture ? <Evidence picture={picture} /> : <span class="award-emblem">{emblem}</span>}
      </span>
      <div class="award-words">
        <SeatBadge room={room} seat={award.seat} />
        <h3 class="award-title">
          {picture && emblem}
          <FitText>{awardTitle(award.kind)}</FitText>
        </h3>
        <FitText class="award-reason">{awardReason({ ...award, ...myWording(room, award) })}</FitText>
      </div>
    </div>
  );
}
