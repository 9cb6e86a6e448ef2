import { t } from "../i18n";
import type { Member } from "../protocol";
import { Avatar, FitText, Icon, Picture } from "../ui";
import type { CallProps } from "./call";
import { Video, Voice } from "./media";
import { isHeard, nameOf, seatsOf } from "./members";

function Face({ call, member }: CallProps & { member: Member }) {
  const room = call.session.room.value;
  const isMe = member === call.me.value;
  const state = call.peers.value.get(member.member)?.state.value ?? "connected";
  const video = call.videoOf(member);
  const [seat] = seatsOf(room, member);
  const portrait = seat ? <Avatar room={room} seat={seat.seat} /> : <Picture name="eyes" />;
  return (
    <li class="call-face" data-device={member.device} data-state={state}>
      {video && !member.hidden ? <Video track={video} mirrored={isMe} /> : portrait}
      <FitText class="call-name" optional>
        <bdi>{nameOf(room, member)}</bdi>
      </FitText>
      {(state !== "connected" || !isHeard(member)) && (
        <span class="call-mark" role="img" aria-label={t(`call.mark.${state}`)}>
          <Icon name={state === "connected" ? "microphone-off" : state === "failed" ? "warning" : "rotate"} />
        </span>
      )}
    </li>
  );
}

/** Everyone in the call, also those who only watch. Where space is `tight`, a crowd that can't send is counted. */
export function Faces({ call, tight }: CallProps & { tight?: boolean }) {
  const members = call.members.value;
  const shown = tight ? members.filter(({ sends }) => sends) : members;
  const others = members.length - shown.length;
  return (
    <ul class="call-faces plain-list" aria-label={t("call.members")}>
      {shown.map((member) => (
        <Face key={member.member} call={call} member={member} />
      ))}
      {others > 0 && (
        <li class="call-face">
          <Picture name="eyes" />
          <FitText class="call-name">{t("call.others", { count: others })}</FitText>
        </li>
      )}
    </ul>
  );
}

/** The voices, and the small videos where the screen has room for them. */
export function CallStrip({ call }: CallProps) {
  if (!call.joined.value || call.waiting.value) return null;
  const voices = call.members.value.map((member) => {
    const track = call.peers.value.get(member.member)?.audio.value;
    const audible = call.soundOn.value && isHeard(member);
    return track && <Voice key={member.member} track={track} device={member.device} audible={audible} />;
  });
  return (
    <aside class="call-strip" aria-label={t("call.title")} hidden={!call.showsFaces.value}>
      {call.showsFaces.value && <Faces call={call} tight />}
      {voices}
    </aside>
  );
}

/** The performer's video, which is a mirror on the performer's own device. */
export function FeaturedVideo({ call }: CallProps) {
  const member = call.members.value.find(({ featured }) => featured);
  const video = member && call.videoOf(member);
  return video ? <Video track={video} mirrored={member === call.me.value} /> : null;
}
