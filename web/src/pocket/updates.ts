/** Keeps the site in this browser for playing offline, and moves to a new release between games. */
import { signal } from "@preact/signals";
import { storageTrouble } from "./database";

/** Missing over plain HTTP, and of no use to the single file. */
const workers = BUILD.pictures ? undefined : (navigator.serviceWorker as ServiceWorkerContainer | undefined);

const CALM_MS = 1000;

export const worksOffline = signal(false);

let registration: ServiceWorkerRegistration | undefined;
/** The start page is showing, and nobody has touched it. */
let isAtRest = false;
let calmTimer = 0;

function updateIfAtRest(): void {
  // A game that isn't stored would not survive the reload.
  if (isAtRest && workers?.controller && !storageTrouble.peek()) registration?.waiting?.postMessage("update");
}

/** Chromium puts a takeover off while the page still fetches files, and might then reload in the middle of a game. */
function updateOnceCalm(): void {
  clearTimeout(calmTimer);
  calmTimer = setTimeout(updateIfAtRest, CALM_MS);
}

export async function keepOffline(): Promise<void> {
  if (!workers) return;
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = workers.controller;
  });
  const registered = await workers.register("offline.js");
  const watchInstall = () => registered.installing?.addEventListener("statechange", updateOnceCalm);
  registration = registered;
  registered.addEventListener("updatefound", watchInstall);
  watchInstall();
  new PerformanceObserver(updateOnceCalm).observe({ entryTypes: ["resource"] });
  updateOnceCalm();
  await workers.ready;
  worksOffline.value = true;
}

/** Says that no game is on, until the next touch or until the returned function is called. */
export function rest(): () => void {
  const stir = () => {
    isAtRest = false;
  };
  isAtRest = true;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, stir, { once: true });
  updateOnceCalm();
  // Offline this fails, and there is nothing to do about it.
  registration?.update().catch(() => {});
  return stir;
}
