/** The remembered and handed-out lists and their words' records, as a part of "My things". */
import { hasFields, isArrayOf, rememberedArray, type ThingStore } from "../things";
import { classRecords, practiceRecords } from "./learning/records";
import { PRACTICE_LISTS } from "./practice/stored";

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
  classRecords.asThings("word_records", "things.word_records"),
  {
    // The teacher has it too, so it is no reason to ask for a file.
    ...rememberedArray<NamedList>({
      key: PRACTICE_LISTS,
      field: "practice_lists",
      countText: "things.practice_lists",
      isItem: isList,
      contentOf: ({ terms }) => terms,
    }),
    isPrepared: false,
  },
  practiceRecords.asThings("practice_records", "things.practice_records"),
];
