import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../connection";
import { language } from "../i18n";

/**
 * A player's language follows their device's: when it takes their seat over, as a pupil's does, and when
 * its language is switched. A seat that was given another language on a shared device keeps it.
 */
export function useSeatLanguage(session: Session): void {
  const { seats, mine } = session.room.value;
  const before = useRef({ language: language.value, mine });
  useEffect(() => {
    const was = before.current;
    before.current = { language: language.value, mine };
    const isSwitched = was.language !== language.value;
    for (const seat of seats.filter(({ seat }) => mine.includes(seat))) {
      const follows =
        mine.length === 1
          ? isSwitched || was.mine.length === 0
          : isSwitched && seat.language === was.language;
      if (follows && seat.language !== language.value)
        void session.command("cards", { seat: seat.seat, language: language.value }, { quiet: true });
    }
  }, [language.value, mine.join()]);
}
