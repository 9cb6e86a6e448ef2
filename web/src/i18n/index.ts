import { computed, signal } from "@preact/signals";
import type { TextKey } from "#generated";
import { recall, remember } from "../browser/storage";
import type { Refusal } from "../protocol";
import { anchored, isolated } from "./direction";
import { fillIn, type Grammar, type Message, type Values } from "./message";

type Texts = Record<string, Message>;

/** The language that the others are translated from, and that stands in for one that we lack. */
const SOURCE = "en";

export const languages = BUILD.languages;

const known = (code: string | null | undefined) => languages.find((one) => one.code === code);

const loaded = signal<{ code: string; texts: Texts }>({ code: SOURCE, texts: {} });

/** This device's interface language. */
export const language = computed(() => loaded.value.code);

export const hasTexts = computed(() => Object.keys(loaded.value.texts).length > 0);

export const directionOf = (code: string): "ltr" | "rtl" => known(code)?.direction ?? "ltr";

/** A language with its region: this device's own, such as es-MX, or else the one that the texts are written for. */
export function regionalTag(code: string): string {
  return navigator.languages.find((tag) => tag.startsWith(`${code}-`)) ?? known(code)?.locale ?? code;
}

/** The texts' tag for `Intl`. Its digits are those of the tiles, the track and the timer. */
export const locale = computed(() => `${known(language.value)?.locale ?? SOURCE}-u-nu-latn`);

/** Keeps a name or a user's text from reordering what stands around it. */
export const isolate = (text: string): string => isolated(text, directionOf(language.value));

const anchor = (sentence: string): string => anchored(sentence, directionOf(language.value));

const grammar = computed<Grammar>(() => ({
  plurals: new Intl.PluralRules(locale.value),
  numbers: new Intl.NumberFormat(locale.value),
  isolate,
}));

const files = new Map<string, Texts>();

async function fetchTexts(url: string): Promise<Texts> {
  const texts: Texts = files.get(url) ?? (await (await fetch(url)).json());
  files.set(url, texts);
  return texts;
}

const wishes = [recall<string>("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
/** At first it is the language that was picked here before, or else the browser's. */
let wanted = { code: wishes.find(known) ?? SOURCE, all: false };

export async function loadLanguage(): Promise<void> {
  const wish = wanted;
  const { code, all } = wish;
  const parts = await Promise.all((known(code)?.urls ?? []).slice(0, all ? undefined : 1).map(fetchTexts));
  if (wish !== wanted) return loadLanguage();
  loaded.value = { code, texts: Object.assign({}, ...parts) };
  Object.assign(document.documentElement, { lang: code, dir: directionOf(code) });
}

export function loadAllTexts(): Promise<void> {
  wanted = { ...wanted, all: true };
  return loadLanguage();
}

/** For this page alone. */
export async function showLanguage(code: string): Promise<void> {
  wanted = { ...wanted, code };
  try {
    await loadLanguage();
  } finally {
    wanted = { ...wanted, code: language.value };
  }
}

export async function setLanguage(code: string): Promise<void> {
  await showLanguage(code);
  remember("language", language.value);
}

/** The text for a key, with its values filled in. */
export function t(key: TextKey, values: Values = {}): string {
  return anchor(fillIn(loaded.value.texts[key] ?? key, values, grammar.value));
}

export function hasText(key: string): key is TextKey {
  return key in loaded.value.texts;
}

/** A reason that is newer than this client still has the server's English. */
export function refusalText(refusal: Pick<Refusal, "reason" | "message" | "word">): string {
  const key = `refusal.${refusal.reason}`;
  return hasText(key) ? t(key, { word: refusal.word ?? "" }) : refusal.message;
}

/** "Fox, Owl and Bear". A narrow list does without the "and", if its language can. */
export function listOf(items: string[], style: Intl.ListFormatStyle = "long"): string {
  return anchor(new Intl.ListFormat(locale.value, { style }).format(items.map(isolate)));
}

/** A date as this device's region writes it, in the calendar and the digits that the other screens use. */
export function dateText(date: Date, style: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
  return date.toLocaleString(regionalTag(language.value), {
    ...style,
    calendar: "gregory",
    numberingSystem: "latn",
  });
}
