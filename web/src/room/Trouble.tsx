/** What a device shows while it is not in its room. */

import { useEffect } from "preact/hooks";
import type { TextKey } from "#generated";
import type { Ending, SessionProps, Status } from "../connection";
import { RescueButton } from "../door/RescueButton";
import { refusalText, t } from "../i18n";
import { HomeLink } from "../navigation";
import { MissingPage } from "../start/CodePages";
import { forgetRoom } from "../start/recent-rooms";
import { Button, Hourglass, Notice, useTimeout } from "../ui";

const RETRY_FULL_MS = 10_000;

const ENDINGS: Record<Exclude<Ending, "gone">, { picture: string; retry?: TextKey }> = {
  replaced: { picture: "mobile-phone", retry: "room.play_here" },
  full: { picture: "hourglass-not-done", retry: "room.try_again" },
  kicked: { picture: "waving-hand", retry: "room.try_again" },
  closed: { picture: "waving-hand" },
};

export function Ended({ session, ending }: SessionProps & { ending: Ending }) {
  useTimeout(() => session.connect(), ending === "full" && RETRY_FULL_MS, [ending]);
  useEffect(() => {
    if (ending === "gone" || ending === "kicked" || ending === "closed") forgetRoom(session.code);
  }, [ending]);
  if (ending === "gone") return <MissingPage tv={session.tv} />;
  const { picture, retry } = ENDINGS[ending];
  return (
    <Notice picture={picture} title={t(`room.ended.${ending}`)} text={t(`room.ended.${ending}.text`)}>
      {retry && (
        <Button variant="primary" size="large" onClick={() => session.connect()}>
          {t(retry)}
        </Button>
      )}
      {ending === "kicked" && !session.tv && <RescueButton session={session} />}
      <HomeLink />
    </Notice>
  );
}

/** Before the first view. The session keeps trying meanwhile. */
export function Arriving({ session }: SessionProps) {
  const status = session.status.value;
  const obstacle = session.obstacle.value;
  if (obstacle) {
    return (
      <Notice picture="electric-plug" title={t("start.broken")} text={refusalText(obstacle)}>
        <HomeLink />
      </Notice>
    );
  }
  if (status === "offline" || status === "no_upgrade") {
    return (
      <Notice picture="electric-plug" title={t(`room.${status}`)} text={t(`room.${status}.text`)}>
        <HomeLink />
      </Notice>
    );
  }
  return (
    <main class="arriving">
      <Hourglass share={0.6} running />
      <p role="status">{t("room.connecting")}</p>
    </main>
  );
}

/** Lies over the top bar, so that the table never moves. */
export function ConnectionBanner({ status }: { status: Status }) {
  return (
    <div role="status">
      {status !== "online" && (
        <p class="connection-banner">
          {t(status === "no_upgrade" ? "room.no_upgrade" : "room.reconnecting")}
        </p>
      )}
    </div>
  );
}
