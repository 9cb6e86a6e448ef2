import "./pause.css";
import { useEffect, useState } from "preact/hooks";
import { RESUME_COUNTDOWN_MS } from "#generated";
import type { Session, SessionProps } from "../connection";
import { TakeOverDialog } from "../door/take-over";
import { TimerSetting } from "../games/timer";
import { hasText, t } from "../i18n";
import { activeName, hostName, passTurn } from "../lobby/host";
import { ownsRoom } from "../protocol";
import { announce, Button, FinalButton, Picture, playSound, useTimeout } from "../ui";

const PICTURES = { host: "teacup-without-handle", away: "satellite-antenna", restart: "electric-plug" };

/** The server ends the pause. This only counts along, and so stops at 1. */
function Resuming() {
  const [seconds, setSeconds] = useState(RESUME_COUNTDOWN_MS / 1000);
  useTimeout(() => setSeconds(seconds - 1), seconds > 1 && 1000, [seconds]);
  useEffect(() => playSound("tick"), [seconds]);
  useEffect(() => announce(t("room.resuming")), []);
  return (
    <section class="card notice" aria-labelledby="pause">
      <h2 id="pause">{t("room.resuming")}</h2>
      <p key={seconds} class="pause-count">
        {seconds}
      </p>
    </section>
  );
}

function pauseText(session: Session): string {
  const room = session.room.value;
  if (room.pause_reason === "away") return t("room.paused_until_back");
  if (room.pause_reason === "restart") {
    const ofGame = `${room.game}.paused_until_here`;
    return hasText(ofGame) ? t(ofGame) : t("room.paused_until_here", { name: activeName(session) });
  }
  return room.host ? t("room.paused_for_you") : t("room.paused_for_host", { name: hostName(room) });
}

function TakeOverButton({ session }: SessionProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="undo" onClick={() => setOpen(true)}>
        {t("door.take_over")}
      </Button>
      {isOpen && <TakeOverDialog session={session} onClose={() => setOpen(false)} />}
    </>
  );
}

function Paused({ session }: SessionProps) {
  const room = session.room.value;
  const reason = room.pause_reason ?? "host";
  const title = t(`room.paused.${reason}`, { name: activeName(session) });
  // Any other pause may end under the host's finger.
  const setsTimer = ownsRoom(room) && reason === "host";
  useEffect(() => announce(title), [title]);
  return (
    <section class="card notice" aria-labelledby="pause">
      <Picture name={PICTURES[reason]} />
      <h2 id="pause">{title}</h2>
      <p>{pauseText(session)}</p>
      {setsTimer && (
        <div class="pause-timer">
          <TimerSetting session={session} />
          <p class="hint">{t("room.timer_from_next")}</p>
        </div>
      )}
      {reason === "away" && !session.tv && !room.stand_in && <TakeOverButton session={session} />}
      {room.host && reason === "away" && (
        <FinalButton icon="skip" onPress={() => passTurn(session)}>
          {t("room.pass")}
        </FinalButton>
      )}
      {room.host && reason !== "away" && (
        <Button variant="primary" size="large" icon="play" onClick={() => session.command("resume")}>
          {t("room.resume")}
        </Button>
      )}
      {room.stand_in && <p class="hint">{t("room.now_stand_in")}</p>}
    </section>
  );
}

/** Covers the table, so that nobody can study it while the clock stands. */
export function Pause({ session }: SessionProps) {
  return <div class="pause">{session.room.value.resuming ? <Resuming /> : <Paused session={session} />}</div>;
}
