import { SocketLink } from "./link";
import { encode, type Invitations, type Reply, type Transport, UNREACHABLE } from "./transport";

const TIMEOUT_MS = 8000;

/** An answer that isn't Sandglass's own JSON, such as a proxy's error page, counts as no answer. */
async function request<Body>(path: string, init: RequestInit = {}): Promise<Reply<Body>> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(path, {
      ...init,
      cache: "no-store",
      signal: patience.signal,
    });
    const body = await response.json();
    if (response.ok) return { ok: true, body };
    return { ok: false, refusal: typeof body.code === "string" ? { ...body, type: "error" } : UNREACHABLE };
  } catch {
    return { ok: false, refusal: UNREACHABLE };
  }
}

const at = (address?: string): string => (address ? `?address=${address}` : "");

/** The core on the server that this page came from. */
export const transport: Transport & Invitations = {
  createRoom: (game, language, password) =>
    request("api/rooms", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ game, language, password }),
    }),
  connect: (caller, events) => new SocketLink(caller, events),
  invite: (code, address) => request(`r/${code}/invite${at(address)}`),
  qrImage: (code, address) => `r/${code}/qr.svg${at(address)}`,
  deck: (language) => request(`api/deck/${language}`),
  practise: (question) => request("api/practice", { method: "POST", body: encode(question) }),
  readList: (file) => request("api/terms", { method: "POST", body: file }),
};
