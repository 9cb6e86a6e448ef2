/** The lists that this browser remembers, newest first. */
import { signal } from "@preact/signals";
import { recall, remember } from "../../../browser/storage";
import { addressOf } from "../../../navigation";
import type { ListedTerm } from "../../../protocol";
import type { Draft } from "../../../tables/draft";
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

export function forgetList(name: string): void {
  store(stored().filter((list) => list.name !== name));
}

/** The name stays behind the `#`, which a browser keeps from the server. */
export function printAddress(name: string): string {
  return addressOf(`print#${new URLSearchParams({ list: name })}`);
}

export function listNamedInAddress(): SavedList | undefined {
  const name = new URLSearchParams(location.hash.slice(1)).get("list");
  return stored().find((list) => list.name === name);
}
