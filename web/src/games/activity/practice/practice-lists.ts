/** The lists that were handed out to this browser, newest first. */
import { signal } from "@preact/signals";
import { recall, remember } from "../../../browser/storage";
import { practiceRecords } from "../learning/records";
import { isPracticeList, type PracticeList } from "./handout";
import { PRACTICE_LISTS } from "./stored";

const changes = signal(0);

export function practiceLists(): PracticeList[] {
  void changes.value;
  const lists = recall<unknown>(PRACTICE_LISTS);
  return Array.isArray(lists) ? lists.filter(isPracticeList) : [];
}

const without = ({ terms }: PracticeList): PracticeList[] =>
  practiceLists().filter((other) => JSON.stringify(other.terms) !== JSON.stringify(terms));

function store(lists: PracticeList[]): void {
  remember(PRACTICE_LISTS, lists.length > 0 ? lists : null);
  changes.value = changes.peek() + 1;
}

export function keepPracticeList(list: PracticeList): void {
  store([list, ...without(list)]);
}

/** Its words' records go too, unless another list has the word. */
export function forgetPracticeList(list: PracticeList): void {
  const others = without(list);
  const kept = new Set(others.flatMap(({ terms }) => terms.map(({ term }) => term)));
  practiceRecords.forget(list.terms.map(({ term }) => term).filter((term) => !kept.has(term)));
  store(others);
}
