import { useEffect, useId, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { announce } from "./announce";
import { classes } from "./classes";
import { playSound } from "./sound";
import { useTimeout } from "./useTimeout";

const HURRY_SECONDS = 10;
const SPOKEN_SECONDS = [60, 30, 10];
const GLASS = "M7 6h26c0 14-10 18-11 24 1 6 11 10 11 24H7c0-14 10-18 11-24C17 24 7 20 7 6z";

/** 83 is "1:23". */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The glass alone. `share` is the part of the sand that is still on top, from 0 to 1. */
export function Hourglass({ share, running }: { share: number; running: boolean }) {
  const clipId = useId();
  // The upper bulb narrows like a cone, so its level falls slowly at first.
  const top = 30 - 19 * Math.sqrt(share);
  const heap = 54 - 14 * (1 - share);
  return (
    <span class="hourglass">
      <svg viewBox="0 0 40 60" aria-hidden="true">
        <clipPath id={clipId}>
          <path d={GLASS} />
        </clipPath>
        <path d={GLASS} fill="#eaf6f8" />
        <g clip-path={`url(#${clipId})`} class="hourglass-sand">
          <path d={`M0 ${top}H40V30H0z`} />
          {share < 1 && <path d={`M0 60V${heap + 6}L20 ${heap - 3}L40 ${heap + 6}V60z`} />}
        </g>
        <path d={GLASS} fill="none" stroke="var(--wood-deep)" stroke-width="1.5" />
        <path d="M11 10c1 5 2 7 4 10" fill="none" stroke="#fff" stroke-width="1.5" stroke-linecap="round" />
        <g fill="var(--wood-light)" stroke="var(--wood-deep)" stroke-width="1.5">
          <rect x="2" y="1" width="36" height="6" rx="3" />
          <rect x="2" y="53" width="36" height="6" rx="3" />
        </g>
      </svg>
      {running && share > 0 && <span class="hourglass-stream" />}
    </span>
  );
}

/** Wakes the component when the whole seconds change. */
function useSecondsLeft(msLeft: () => number, running: boolean): number {
  const [, redraw] = useState({});
  const leftMs = msLeft();
  useTimeout(() => redraw({}), running && leftMs > 0 && (leftMs % 1000) + 5);
  return Math.ceil(leftMs / 1000);
}

interface CountdownProps {
  msLeft(): number;
  totalMs: number;
  running: boolean;
}

/** Glass and digits, sized by the font. It ticks in the last ten seconds, and tells a screen reader the time. */
export function Countdown({ msLeft, totalMs, running }: CountdownProps) {
  const seconds = useSecondsLeft(msLeft, running);
  const heard = useRef(seconds);
  useEffect(() => {
    const fell = seconds < heard.current;
    heard.current = seconds;
    if (!fell || !running || seconds === 0) return;
    if (seconds <= HURRY_SECONDS) playSound("tick");
    if (SPOKEN_SECONDS.includes(seconds)) announce(t("ui.seconds_left", { count: seconds }));
  }, [seconds, running]);
  const hurry = running && seconds <= HURRY_SECONDS;
  return (
    <div class={classes("sand-timer", hurry && "sand-timer-hurry")} role="timer" aria-label={t("ui.timer")}>
      <Hourglass share={Math.min(1, (seconds * 1000) / totalMs)} running={running} />
      <span class="sand-timer-digits">{clockText(seconds)}</span>
    </div>
  );
}
