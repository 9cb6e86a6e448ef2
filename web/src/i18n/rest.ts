/** The texts and styles that a first visit does without. The build has each later module ask for them. */
import { loadAllStyles } from "../browser/styles";
import { loadAllTexts } from ".";

let rest: Promise<unknown> | undefined;

export function fetchRest(): void {
  rest ??= Promise.all([loadAllTexts(), loadAllStyles()]);
  // `withRest` reports a failure, but may come to ask only later.
  rest.catch(() => {});
}

/** A module, once all that it needs to draw has come too. */
export async function withRest<T>(loading: Promise<T>): Promise<T> {
  const module = await loading;
  await rest;
  return module;
}
