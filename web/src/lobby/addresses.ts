import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type Invite, type Session, transport } from "../connection";

const ASK_AGAIN_MS = 3000;

/** Which of the server's own addresses to give phones, if not the likeliest. */
export const chosenAddress = signal<string | undefined>(undefined);

/** The one of its own addresses that this invitation leads to. */
export function shownAddress(invite: Invite | null): string | undefined {
  return invite?.own_addresses?.find((address) => invite.url.includes(`//${address}:`));
}

/**
 * The server knows an address that phones can reach, even when this page was opened as localhost. Such a page
 * stays connected when the laptop changes its network, so it keeps asking.
 */
export function useAddresses(session: Session): Invite | null {
  const [invite, setInvite] = useState<Invite | null>(null);
  const online = session.status.value === "online";
  const chosen = chosenAddress.value;
  const mayChange = Boolean(invite?.own_addresses);
  useEffect(() => {
    if (!online) return;
    const ask = () =>
      transport.invite(session.code, chosen).then((reply) => reply.ok && setInvite(reply.body));
    void ask();
    const timer = mayChange ? setInterval(ask, ASK_AGAIN_MS) : undefined;
    return () => clearInterval(timer);
  }, [online, chosen, mayChange]);
  return invite;
}
