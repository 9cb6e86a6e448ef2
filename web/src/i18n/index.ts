import { computed, signal } from "@preact/signals";
import type { TextKey } from "#generated";
import { recall, remember } from "../browser/storage";
import type { Refusal } from "../protocol";
import { isolated } from "./direction";
import { fillIn, type Grammar, type Message, type Values } from "./message";

export const languages = BUILD.languages;

const known = (code: string | null | undefined) => languages.find((one) => one.code === code);

const loaded = signal<{ code: string; texts: Record<string, Message> }>({ code: "en", texts: {} });

/** This device's interface language. The terms' language belongs to the room. */
export const language = computed(() => loaded.value.code);

export const directionOf = (code: string): "ltr" | "rtl" => known(code)?.direction ?? "ltr";

/** The language's tag for `Intl`. Its digits are those of the tiles, the track and the timer. */
export const locale = computed(() => `${known(language.value)?.locale ?? "en"}-u-nu-latn`);

/** Keeps a name or a user's text from reordering what stands around it. */
export const isolate = (text: string): string => isolated(text, directionOf(language.value));

const grammar = computed<Grammar>(() => ({
  plurals: new Intl.PluralRules(locale.value),
  numbers: new Intl.NumberFormat(locale.value),
  isolate,
}));

export const hasTexts = computed(() => "ui.close" in loaded.value.texts);

async function load(code: string): Promise<void> {
  const response = await fetch(known(code)?.url ?? "");
  loaded.value = { code, texts: await response.json() };
  Object.assign(document.documentElement, { lang: code, dir: directionOf(code) });
}

/** Loads the language that was picked here before, or else the browser's. */
export function loadLanguage(): Promise<void> {
  const wishes = [recall<string>("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return load(wishes.find(known) ?? "en");
}

export async function setLanguage(code: string): Promise<void> {
  await load(code);
  remember("language", code);
}

/** The text for a key, with its values filled in. */
export function t(key: TextKey, values: Values = {}): string {
  return fillIn(loaded.value.texts[key] ?? key, values, grammar.value);
}

export function hasText(key: string): key is TextKey {
  return key in loaded.value.texts;
}

/** A reason that is newer than this client still has the server's English. */
export function refusalText(refusal: Pick<Refusal, "reason" | "message" | "word">): string {
  const key = `refusal.${refusal.reason}`;
  return hasText(key) ? t(key, { word: refusal.word ?? "" }) : refusal.message;
}

/** "Fox, Owl and Bear". */
export function listOf(items: string[]): string {
  return new Intl.ListFormat(locale.value).format(items.map(isolate));
}
