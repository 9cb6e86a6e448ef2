import { t } from "../i18n";
import ANIMALS from "./animals.json";
import { Picture } from "./Picture";

export const ANIMAL_COUNT = ANIMALS.length;

/** The picture's name for a seat's animal, 0 to 35. */
export function animalPicture(animal: number): string {
  return ANIMALS[animal] ?? "robot";
}

export function animalName(animal: number): string {
  return t(`animal.${animalPicture(animal)}`);
}

export function Animal({ animal, class: extra }: { animal: number; class?: string }) {
  return <Picture name={animalPicture(animal)} class={extra} />;
}
