import type { GameName, Refusal } from "./protocol";

const TIMEOUT_MS = 8000;

export const UNREACHABLE: Refusal = {
  type: "error",
  code: "unreachable",
  reason: "unreachable",
  message: "The server can't be reached.",
};

export type Reply<T> = { ok: true; body: T } | { ok: false; status: number; refusal: Refusal };

/** An answer that isn't Sandglass's own JSON, such as a proxy's error page, has the status 0. */
export async function request<T>(path: string, init: RequestInit = {}): Promise<Reply<T>> {
  try {
    const response = await fetch(path, {
      ...init,
      cache: "no-store",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const body = await response.json();
    if (response.ok) return { ok: true, body };
    if (typeof body.code !== "string") return { ok: false, status: 0, refusal: UNREACHABLE };
    return { ok: false, status: response.status, refusal: { ...body, type: "error" } };
  } catch {
    return { ok: false, status: 0, refusal: UNREACHABLE };
  }
}

export function createRoom(
  game: GameName,
  language: string,
): Promise<Reply<{ code: string; token: string }>> {
  return request("api/rooms", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ game, language }),
  });
}

export interface Invite {
  url: string;
  tv_url: string;
  secure_url: string | null;
}

export function fetchInvite(code: string): Promise<Reply<Invite>> {
  return request(`r/${code}/invite`);
}
