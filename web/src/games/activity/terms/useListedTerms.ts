import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../../connection";
import type { ListedTerm } from "../../../protocol";
import { useTimeout } from "../../../ui";

const TOO_FAST_WAIT_MS = 1000;

/** Fetches the room's list, which only the host may. It is `null` until it has come. */
export function useListedTerms(session: Session): [ListedTerm[] | null, (terms: ListedTerm[]) => void] {
  const [terms, setTerms] = useState<ListedTerm[] | null>(null);
  const [refusal, setRefusal] = useState<object | null>(null);
  const online = session.status.value === "online";
  const ask = (): void => void (online && !terms && session.send({ type: "get_terms" }));
  useEffect(() => session.on("terms", (message) => !terms && setTerms(message.terms)), [terms]);
  useEffect(() => session.on("error", (error) => error.reason === "too_fast" && setRefusal(error)), []);
  useEffect(ask, [online]);
  useTimeout(ask, refusal !== null && TOO_FAST_WAIT_MS, [refusal]);
  return [terms, setTerms];
}
