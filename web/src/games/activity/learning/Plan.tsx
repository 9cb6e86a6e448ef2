import { useEffect } from "preact/hooks";
import { MAX_PREFERRED_TERMS } from "#generated";
import type { SessionProps } from "../../../connection";
import { useListedTerms } from "../terms/useListedTerms";
import { classRecords } from "./records";
import { byUrgency, isDue, standingOf } from "./schedule";

/** Tells the room which of its list's words are due. It shows nothing. */
export function Plan({ session }: SessionProps): null {
  const [terms] = useListedTerms(session);
  const plays = classRecords.playsOf(terms?.map(({ term }) => term) ?? []);
  useEffect(() => {
    if (!terms || plays.flat().length === 0) return;
    const standings = plays.map(standingOf);
    const due = standings.map((standing) => isDue(standing, Date.now()));
    const places = byUrgency(standings, Date.now()).filter((place) => due[place]);
    void session.command("prefer_terms", { terms: places.slice(0, MAX_PREFERRED_TERMS) }, { quiet: true });
  }, [terms, plays.flat().length]);
  return null;
}
