import { type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";

type Loading<T> = { value: T } | { error: unknown } | null;

const loads = new Map<() => Promise<unknown>, Signal<Loading<unknown>>>();

/** Calls `load` once, and gives `null` until it is done. A failure is thrown, for App to show. */
export function loaded<T>(load: () => Promise<T>): T | null {
  if (!loads.has(load)) {
    const fresh = signal<Loading<unknown>>(null);
    loads.set(load, fresh);
    void load()
      .then(
        (value) => ({ value }),
        (error: unknown) => ({ error }),
      )
      .then((outcome) => {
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
