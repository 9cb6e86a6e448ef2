/** What the windows of one browser say to each other: who keeps a room, and a TV's link to that window. */
import { addressOf, place } from "../navigation";
import type { Hold } from "./database";
import { keepers, type Line, type Listener } from "./keeper";

type Note =
  | { type: "taken"; code: string; hold: Hold }
  // From a TV. `line` is a number that it has drawn.
  | { type: "dial" | "beat" | "close"; line: number; code: string }
  | { type: "say"; line: number; code: string; text: string }
  // To a TV.
  | { type: "follow"; code: string }
  | { type: "here" | "hang_up"; line: number }
  | { type: "frame"; line: number; text: string };

type Route = (note: Note) => void;

/** Below the hub's FROZEN_AFTER_MS, since the beats are also the clock of a hidden keeper. */
const BEAT_MS = 250;
/** Long enough for the keeper's page to reload. */
const MOST_UNANSWERED_BEATS = 10;

/** By line: the TVs that this window serves, and this window's own calls. */
const served = new Map<number, { line: Line; reply: Route }>();
const calls = new Map<number, (note: Note, reply: Route) => void>();

function serve(id: number, code: string, reply: Route): void {
  const keeper = keepers.get(code);
  if (!keeper || served.has(id)) return;
  reply({ type: "here", line: id });
  const line = keeper.connect({
    hear: (text) => reply({ type: "frame", line: id, text }),
    hangUp() {
      served.delete(id);
      reply({ type: "hang_up", line: id });
    },
  });
  served.set(id, { line, reply });
}

function receive(note: Note, reply: Route): void {
  switch (note.type) {
    case "taken":
      keepers.get(note.code)?.yieldTo(note.hold);
      break;
    case "follow":
      if (/^r\/\w+\/tv$/.test(place.value.path)) location.replace(addressOf(`r/${note.code}/tv`));
      break;
    case "dial":
      serve(note.line, note.code, reply);
      break;
    case "beat":
      if (!served.has(note.line)) break;
      reply({ type: "here", line: note.line });
      keepers.get(note.code)?.tick();
      break;
    case "say":
      served.get(note.line)?.line.send(note.text);
      break;
    case "close":
      served.get(note.line)?.line.close();
      served.delete(note.line);
      break;
    default:
      calls.get(note.line)?.(note, reply);
  }
}

/** Firefox refuses a channel where it blocks storage. */
function channelRoute(): Route[] {
  try {
    const channel = new BroadcastChannel("sandglass");
    const route: Route = (note) => channel.postMessage(note);
    channel.onmessage = (event) => receive(event.data, route);
    return [route];
  } catch {
    return [];
  }
}

/**
 * In WebKit no channel joins two windows of a file, but a TV can reach the window that opened it, and be answered.
 * A file has no origin to check, and needs none: no page from the web can get hold of its window.
 */
function openerRoute(): Route[] {
  const isFile = location.protocol === "file:";
  const others = new Set<Window>(window.opener ? [window.opener] : []);
  const routeTo = (other: Window | null): Route => {
    return (note) => other?.postMessage(note, isFile ? "*" : location.origin);
  };
  addEventListener("message", ({ data, origin, source }) => {
    if (!(isFile || origin === location.origin) || !(data?.line || data?.type === "follow")) return;
    // The last words of a page that has gone since come with no source.
    if (source) others.add(source as Window);
    receive(data, routeTo(source as Window | null));
  });
  return [
    (note) => {
      for (const other of others) routeTo(other)(note);
    },
  ];
}

const routes = [...channelRoute(), ...openerRoute()];

export function broadcast(note: Note): void {
  for (const route of routes) route(note);
}

/** A line to the window that keeps the room, or `null` if none answers. */
export function dialKeeper(code: string, listener: Listener): Promise<Line | null> {
  const line = 1 + Math.random();
  // Only the route that answers first is used, so that no message arrives twice.
  let route: Route | null = null;
  let unanswered = 0;

  return new Promise((resolve) => {
    function close(): void {
      clearInterval(timer);
      calls.delete(line);
      broadcast({ type: "close", line, code });
    }

    function fail(): void {
      close();
      if (route) listener.hangUp(false);
      else resolve(null);
    }

    function beat(): void {
      if (unanswered++ > MOST_UNANSWERED_BEATS) fail();
      else if (route) route({ type: "beat", line, code });
      else broadcast({ type: "dial", line, code });
    }

    calls.set(line, (note, reply) => {
      route ??= reply;
      unanswered = 0;
      resolve({ send: (text) => route?.({ type: "say", line, code, text }), close });
      if (note.type === "frame") listener.hear(note.text);
      else if (note.type === "hang_up") fail();
    });
    const timer = setInterval(() => document.hidden || beat(), BEAT_MS);
    beat();
  });
}

// Otherwise a TV would show a running clock until it had missed all its beats.
addEventListener("pagehide", () => {
  for (const [line, { reply }] of served) reply({ type: "hang_up", line });
});
