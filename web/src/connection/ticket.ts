/** A page that was opened from the plain address finds its device's ticket in the fragment. */

let ticket = new URLSearchParams(location.hash.slice(1)).get("ticket") ?? undefined;

// It works once, so a reload or a copied address is better off without it.
if (ticket) history.replaceState(history.state, "", location.pathname + location.search);

export function pendingTicket(): string | undefined {
  return ticket;
}

export function forgetTicket(): void {
  ticket = undefined;
}
