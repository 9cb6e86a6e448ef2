import { ANIMALS } from "#generated";
import { t } from "../i18n";
import { Picture } from "./Picture";

export const ANIMAL_COUNT = ANIMALS.length;

/** The picture's name for a seat's animal, 0 to 35. */
export function animalPicture(animal: number): (typeof ANIMALS)[number] {
  return ANIMALS[animal] ?? ANIMALS[0];
}

export function animalName(animal: number): string {
  return t(`animal.${animalPicture(animal)}`);
}

export function Animal({ animal, class: extra }: { animal: number; class?: string }) {
  return <Picture name={animalPicture(animal)} class={extra} />;
}
