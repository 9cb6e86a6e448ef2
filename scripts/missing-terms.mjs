// Prints each concept that a language still needs a term for, with its mode, its picture and its English
// and German terms, which say what is meant: missing-terms.mjs LANGUAGE
import { CONCEPTS, readTerms } from "./deck.mjs";

const termsOf = (/** @type {string} */ language) =>
  new Map(readTerms(language).map(({ concept, term }) => [concept, term]));

const [own, english, german] = [process.argv[2], "en", "de"].map(termsOf);
for (const { concept, isShared, mode, picture } of CONCEPTS) {
  if (isShared && !own.get(concept)) {
    console.log([concept, mode, english.get(concept), german.get(concept), picture].join("\t"));
  }
}
