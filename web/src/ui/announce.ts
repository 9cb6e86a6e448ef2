import { signal } from "@preact/signals";
import { recall, remember } from "../browser/storage";
import { frontLayer } from "./front";
import { speakNext } from "./sound";

const KEEP_MS = 10000;

const region = document.createElement("div");
region.className = "sr-only";
region.setAttribute("aria-live", "polite");
region.id = "announcements";
document.body.append(region);

/** The device's own voice says what is announced, for someone who can't see and has no screen reader. */
export const narrates = signal(recall<boolean>("narrates") === true);

export function setNarrates(value: boolean): void {
  narrates.value = value;
  remember("narrates", value);
}

/** Says something to those who don't see the screen. Never pass it a secret. */
export function announce(text: string): void {
  if (narrates.peek()) speakNext(text);
  if (region.parentElement !== frontLayer()) frontLayer().append(region);
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  setTimeout(() => line.remove(), KEEP_MS);
}
