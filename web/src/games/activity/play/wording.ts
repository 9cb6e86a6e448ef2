/** A term that is out, in the languages at the table. */
import { myWording, type RoomView } from "../../../protocol";
import type { Revealed } from "../protocol";

export interface Wording {
  language: string;
  text: string;
}

/** This device's comes first. Languages that spell it alike are there once. */
export function wordingsOf(room: RoomView, { term, terms }: Revealed): [Wording, ...Wording[]] {
  const mine = myWording(room, { term, terms });
  const own = { language: mine.language, text: mine.term };
  const all = [own, ...Object.entries(terms).map(([language, text]) => ({ language, text }))];
  const isFirst = (one: Wording): boolean =>
    all.find(({ text }) => text.toLowerCase() === one.text.toLowerCase()) === one;
  return [own, ...all.slice(1).filter(isFirst)];
}

export const ownTerm = (room: RoomView, revealed: Revealed): string => wordingsOf(room, revealed)[0].text;
