import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameHelp } from "../games/help";
import { PracticeButton } from "../games/PracticeButton";
import { t } from "../i18n";
import { Button, useTimeout } from "../ui";
import { hasVoice, say } from "./voice";

/** Long enough for a slow voice to say a step's line, and for its picture to play. */
export const STEP_MS = 6000;

interface GuideProps {
  help: GameHelp;
  /** It reads itself aloud, without being asked. */
  speaks?: boolean;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** The game in four pictures. A tap on one plays it again, and reads it and those after it aloud. */
export function Guide({ help: { guide, Practice }, speaks, children }: GuideProps) {
  // An object, so that a second tap on the same picture is a change too.
  const [reading, setReading] = useState(speaks ? { index: 0 } : null);
  const step = reading && guide[reading.index];
  useTimeout(() => reading && setReading({ index: reading.index + 1 }), step ? STEP_MS : false, [reading]);
  useLayoutEffect(() => (step ? say(t(step.text)) : undefined), [reading]);
  return (
    <>
      <ol class="guide plain-list">
        {guide.map(({ Scene, text }, index) => (
          <li key={text}>
            <button
              type="button"
              aria-current={index === reading?.index}
              onClick={() => setReading({ index })}
            >
              <span class="guide-scene" aria-hidden="true">
                <Scene key={index === reading?.index} />
              </span>
              {t(text)}
            </button>
          </li>
        ))}
      </ol>
      <div class="actions guide-actions">
        {hasVoice() && (
          <Button
            class="guide-read"
            icon={step ? "pause" : "sound"}
            label={t(step ? "help.stop_reading" : "help.read")}
            onClick={() => setReading(step ? null : { index: 0 })}
          />
        )}
        {Practice && <PracticeButton Practice={Practice} />}
        {children}
      </div>
    </>
  );
}
