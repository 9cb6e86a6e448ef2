/** The remembered lists, as a part of "My things". */
import { hasFields, isArrayOf, rememberedArray, type ThingStore } from "../things";

/** terms/saved-lists.ts knows the rest. An earlier release's list has `data` in place of `terms`. */
interface NamedList {
  name: string;
  terms?: unknown;
  data?: unknown;
}

function isList(value: unknown): value is NamedList {
  const hasTerms = isArrayOf(Object(value).terms, (term) => hasFields(term, { term: "string" }));
  return hasFields(value, { name: "string" }) && (hasTerms || hasFields(value, { data: "string" }));
}

function withFreeNames(lists: NamedList[], there: NamedList[]): NamedList[] {
  const taken = new Set(there.map(({ name }) => name));
  return lists.map((list) => {
    let { name } = list;
    for (let copy = 2; taken.has(name); copy++) name = `${list.name} (${copy})`;
    taken.add(name);
    return { ...list, name };
  });
}

export const things: ThingStore[] = [
  rememberedArray<NamedList>({
    key: "term-lists",
    field: "lists",
    countText: "things.lists",
    isItem: isList,
    contentOf: ({ terms, data }) => terms ?? data,
    adapt: withFreeNames,
  }),
];
