/** The classes that this browser has seated, the latest first. */
import { recall, remember } from "../browser/storage";
import type { CardLevel } from "../protocol";
import { hasFields, isArrayOf, rememberedArray } from "./things";

export interface Pupil {
  name: string;
  cards: CardLevel;
}

const KEY = "classes";
/** A class stays the same class when a few pupils come or go. A group from it is another, and replaces nothing. */
const LEAST_LIKENESS = 0.75;

function isClass(value: unknown): value is Pupil[] {
  return isArrayOf(value, (pupil) => hasFields(pupil, { name: "string" })) && value.length > 0;
}

export function savedClasses(): Pupil[][] {
  const stored = recall<unknown>(KEY);
  return Array.isArray(stored) ? stored.filter(isClass) : [];
}

function likeness(one: Pupil[], other: Pupil[]): number {
  const shared = one.filter(({ name }) => other.some((pupil) => pupil.name === name));
  return shared.length / Math.max(one.length, other.length);
}

function sameClassAmong(classes: Pupil[][], pupils: Pupil[]): Pupil[] | undefined {
  const alike = classes.filter((other) => likeness(pupils, other) >= LEAST_LIKENESS);
  return alike.sort((one, other) => likeness(pupils, other) - likeness(pupils, one))[0];
}

function allBut(pupils: Pupil[]): Pupil[][] {
  const classes = savedClasses();
  const same = sameClassAmong(classes, pupils);
  return classes.filter((other) => other !== same);
}

export function saveClass(pupils: Pupil[]): void {
  remember(KEY, [pupils, ...allBut(pupils)]);
}

export function forgetClass(pupils: Pupil[]): void {
  remember(KEY, allBut(pupils));
}

/** The pupils of these names, each with the cards that they had last time. */
export function pupilsNamed(names: string[]): Pupil[] {
  const pupils = names.map((name): Pupil => ({ name, cards: "all" }));
  const earlier = sameClassAmong(savedClasses(), pupils);
  return pupils.map((pupil) => earlier?.find(({ name }) => name === pupil.name) ?? pupil);
}

/** Notes the cards of those who are seated, if they are the latest class. */
export function noteCards(seated: Pupil[]): void {
  const [latest] = savedClasses();
  if (!latest) return;
  const seatOf = ({ name }: Pupil) => seated.find((seat) => seat.name === name);
  if (2 * latest.filter(seatOf).length < seated.length || !latest.some(seatOf)) return;
  saveClass(latest.map((pupil) => ({ name: pupil.name, cards: (seatOf(pupil) ?? pupil).cards })));
}

export const classStore = rememberedArray({
  key: KEY,
  field: "classes",
  countText: "things.classes",
  isItem: isClass,
  contentOf: (pupils) => pupils.map(({ name }) => name).sort(),
});
