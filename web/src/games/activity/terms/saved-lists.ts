/** The lists that this browser remembers, newest first. */
import { signal } from "@preact/signals";
import { recall, remember } from "../../../browser/storage";
import { addressOf } from "../../../navigation";
import type { ListedTerm } from "../../../protocol";
import type { Draft } from "../../../tables/draft";
import { classRecords } from "../learning/records";
import { type OldList, termsOfOldList } from "./migration";

export const MAX_NAME_LENGTH = 40;

export interface NamedList {
  name: string;
  terms: ListedTerm[];
}

export type SavedList = NamedList | OldList;

const KEY = "term-lists";

function stored(): SavedList[] {
  const lists = recall<(NamedList & OldList)[]>(KEY);
  if (!Array.isArray(lists)) return [];
  return lists.filter(
    (list) => typeof list?.name === "string" && (Array.isArray(list.terms) || typeof list.data === "string"),
  );
}

const changes = signal(0);

/** Read anew each time, since another tab or a loaded file may have added some. */
export function savedLists(): SavedList[] {
  void changes.value;
  return stored();
}

/** The name under which a list was last brought or remembered. */
export const lastName = signal("");

// The lobby and the print page are often open side by side.
addEventListener("storage", () => changes.value++);

export const countOf = (list: SavedList): number => ("terms" in list ? list.terms.length : list.count);

/** Returns whether the change will outlive this tab. If it won't, it is taken back. */
function store(lists: SavedList[]): boolean {
  const before = stored();
  const kept = remember(KEY, lists);
  if (!kept) remember(KEY, before);
  changes.value++;
  return kept;
}

function freeName(wish: string, lists: SavedList[]): string {
  let name = wish;
  for (let copy = 2; lists.some((list) => list.name === name); copy++) name = `${wish} (${copy})`;
  return name;
}

/**
 * Overwrites no list but the `outdated` one: a name that is taken gets a number. The same terms are kept once.
 * Returns the name, or `null` if there is no room.
 */
export function saveList({ name: wish, terms }: NamedList, outdated?: string): string | null {
  const text = JSON.stringify(terms);
  const others = stored().filter(
    (list) => list.name !== outdated && !("terms" in list && JSON.stringify(list.terms) === text),
  );
  const name = freeName(wish, others);
  return store([{ name, terms }, ...others]) ? name : null;
}

/** Takes the place of the list of that name, if there is one. */
export function replaceList(list: NamedList): boolean {
  const lists = stored();
  const place = lists.findIndex(({ name }) => name === list.name);
  return store(place < 0 ? [list, ...lists] : lists.map((old, index) => (index === place ? list : old)));
}

/** A list that a release remembered is migrated now, and stored anew. If that takes a person, it is a draft. */
export async function openList(list: SavedList): Promise<NamedList | Draft> {
  if ("terms" in list) return list;
  const terms = await termsOfOldList(list);
  if (!Array.isArray(terms)) return terms;
  replaceList({ name: list.name, terms });
  return { name: list.name, terms };
}

const termsOf = (list: SavedList): string[] => ("terms" in list ? list.terms.map(({ term }) => term) : []);

/** The terms of all lists. */
export const rememberedTerms = (): Set<string> => new Set(savedLists().flatMap(termsOf));

/** The name of the list with just these terms. */
export function nameOfList(terms: ListedTerm[]): string | undefined {
  const text = terms.map(({ term }) => term).join("\n");
  return savedLists().find((list) => termsOf(list).join("\n") === text)?.name;
}

/** A term that has a mode keeps it. */
export function withDescribed(terms: ListedTerm[], described: string[]): ListedTerm[] {
  return terms.map((term) =>
    !term.mode && described.includes(term.term) ? { ...term, mode: "describe" } : term,
  );
}

/** A performer has found that this term can't be drawn or acted. */
export function noteDescribed(term: string): void {
  store(
    stored().map((list) => ("terms" in list ? { ...list, terms: withDescribed(list.terms, [term]) } : list)),
  );
}

/** Its words' records go too, unless another list has the word. */
export function forgetList(name: string): void {
  const before = rememberedTerms();
  store(stored().filter((list) => list.name !== name));
  const kept = rememberedTerms();
  classRecords.forget([...before].filter((term) => !kept.has(term)));
}

/** The name stays behind the `#`, which a browser keeps from the server. */
export function printAddress(name: string): string {
  return addressOf(`print#${new URLSearchParams({ list: name })}`);
}

export function listNamedInAddress(): SavedList | undefined {
  const name = new URLSearchParams(location.hash.slice(1)).get("list");
  return stored().find((list) => list.name === name);
}
