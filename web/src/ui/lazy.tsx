import { type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { withRest } from "../i18n/rest";

type Loading<T> = { value: T } | { error: unknown } | null;

const loads = new Map<() => Promise<unknown>, Signal<Loading<unknown>>>();

const RETRY_MS = 1000;
const FRESH_PAGE_MS = 30_000;

const serverAnswers = (): Promise<boolean> =>
  fetch(".", { cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );

function hasJustReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (visit?.type ?? "reload") === "reload" && performance.now() < FRESH_PAGE_MS;
}

/**
 * A browser never asks again for a module that it failed to fetch, so after an outage or an upgrade the page
 * must reload. The outage may be over already, so only a failure that outlives a reload counts as lasting.
 */
async function attempt<T>(load: () => Promise<T>): Promise<Loading<T>> {
  try {
    return { value: await withRest(load()) };
  } catch (error) {
    if (hasJustReloaded() && (await serverAnswers())) return { error };
    while (!(await serverAnswers())) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    location.reload();
    return null;
  }
}

/** Calls `load` once, and gives `null` until it is done. A lasting failure is thrown, for App to show. */
export function loaded<T>(load: () => Promise<T>): T | null {
  if (!loads.has(load)) {
    const fresh = signal<Loading<unknown>>(null);
    loads.set(load, fresh);
    void attempt(load).then((outcome) => {
      fresh.value = outcome;
    });
  }
  const state = loads.get(load)?.value as Loading<T>;
  if (state && "error" in state) throw state.error;
  return state?.value ?? null;
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return (props) => {
    const Component = loaded(load);
    return Component && <Component {...props} />;
  };
}
