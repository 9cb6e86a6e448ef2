import type { ClientMessage } from "../protocol";
import { ticket } from "./ticket";
import { type Caller, encode, type Link, type LinkEvents, type Numbered } from "./transport";

/** Together these notice a dead link within 5 seconds. */
const PING_EVERY_MS = 2000;
const PONG_TIMEOUT_MS = 2500;
const OPEN_TIMEOUT_MS = 8000;

/** One WebSocket, from its hello to its end, watched by pings. */
export class SocketLink implements Link {
  private readonly socket: WebSocket;
  private pingTimer = 0;
  private deadTimer = 0;
  private opened = false;

  constructor(
    { code, token, beside, rescue }: Caller,
    private readonly events: LinkEvents,
  ) {
    this.socket = new WebSocket(new URL(`r/${code}/ws`, document.baseURI).href.replace(/^http/, "ws"));
    this.socket.onopen = () => {
      this.opened = true;
      this.send({ type: "hello", token, beside, ticket, rescue });
      this.send({ type: "ping" });
      this.pingTimer = setInterval(() => this.ping(), PING_EVERY_MS);
    };
    this.socket.onmessage = (event: MessageEvent<string>) => {
      clearTimeout(this.deadTimer);
      this.deadTimer = 0;
      events.received(JSON.parse(event.data));
    };
    this.socket.onclose = () => this.fail();
    this.expectAnswer(OPEN_TIMEOUT_MS);
  }

  send(message: ClientMessage | Numbered): boolean {
    if (this.socket.readyState !== WebSocket.OPEN) return false;
    this.socket.send(encode(message));
    return true;
  }

  ping(): void {
    if (this.send({ type: "ping" })) this.expectAnswer(PONG_TIMEOUT_MS);
  }

  close(): void {
    clearInterval(this.pingTimer);
    clearTimeout(this.deadTimer);
    this.socket.onopen = null;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
  }

  private expectAnswer(timeoutMs: number): void {
    if (this.deadTimer) return;
    const unsent = this.socket.bufferedAmount;
    this.deadTimer = setTimeout(() => {
      this.deadTimer = 0;
      // A ping waits behind a long term list, and a link that is still uploading one is alive.
      const left = this.socket.bufferedAmount;
      if (left > 0 && left < unsent) this.expectAnswer(timeoutMs);
      else this.fail();
    }, timeoutMs);
  }

  private fail(): void {
    this.close();
    this.events.lost(this.opened);
  }
}
