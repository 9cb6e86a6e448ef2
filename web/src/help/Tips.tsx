import { useEffect, useRef, useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import type { GameHelp, Tip } from "../games/help";
import { t } from "../i18n";
import { announce, FitText, Icon, Picture, speak, useTimeout } from "../ui";
import { isTaught, useTaughtAfter } from "./memory";
import { hasVoice, isOnlyDevice, isOnTurn } from "./voice";

const SEEN_MS = 3000;
const SHOWN_MS = 8000;

function Line({ session, tip, onEnd }: SessionProps & { tip: Tip; onEnd(): void }) {
  const text = t(tip.text);
  useTaughtAfter(tip.text, SEEN_MS);
  useTimeout(onEnd, SHOWN_MS, []);
  useEffect(() => {
    announce(text);
    if (isOnlyDevice(session) || isOnTurn(session)) speak(text);
  }, []);
  return (
    <button type="button" class="tip" onClick={() => speak(text)}>
      <Picture name={tip.picture} />
      {hasVoice() && <Icon name="sound" />}
      <FitText>{text}</FitText>
    </button>
  );
}

/** It lies over the top bar's title, so it moves nothing, and hides nothing of the game. A tap reads it aloud. */
export function Tips({ session, help }: SessionProps & { help: GameHelp }) {
  const shown = useRef<Tip | undefined>(undefined);
  const [, redraw] = useState({});
  const suitable = help.tips(session).filter((tip) => tip !== false);
  const tip =
    suitable.find(({ text }) => text === shown.current?.text) ?? suitable.find(({ text }) => !isTaught(text));
  shown.current = tip;

  function end(): void {
    shown.current = undefined;
    redraw({});
  }

  return tip ? <Line key={tip.text} session={session} tip={tip} onEnd={end} /> : null;
}
