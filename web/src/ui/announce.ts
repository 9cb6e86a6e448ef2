const KEEP_MS = 10000;

/** Behind a modal dialog the page is inert, so whatever must be noticed goes inside the topmost one. */
export function frontLayer(): Element {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

const region = document.createElement("div");
region.className = "sr-only";
region.setAttribute("aria-live", "polite");
region.id = "announcements";
document.body.append(region);

/** Says something to screen readers only. Never pass it a secret. */
export function announce(text: string): void {
  if (region.parentElement !== frontLayer()) frontLayer().append(region);
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  setTimeout(() => line.remove(), KEEP_MS);
}
