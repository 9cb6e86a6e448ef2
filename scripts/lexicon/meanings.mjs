// Ties a dictionary's words to the terms that they bring to mind, by the words that both have around them.

/** One meaning of a word: how usual it is, and the words around it with their weights.
 * @typedef {{share: number, words: [word: string, weight: number][]}} Sense */
/** From a root to a weight. @typedef {Map<string, number>} Bag */
/** `known` is what content/ says of it. @typedef {{name: string, known: string[]}} Term */
/** @typedef {(word: string) => string | null} RootOf null for a word without meaning. */

// What a word is worth for a term: if it is around the term, and if the term is around it.
const AROUND_TERM = 0.8;
const TERM_AROUND = 0.7;
// For sharing other words with the term.
const SHARED = 0.55;
const WEAKEST_TIE = 0.25;
const STRONGEST_TIE = 0.8;
const MOST_TERMS = 5;
// A child hardly types a longer one, and the server splits compounds.
const TYPED_WORD = /^[a-z]{3,13}$/;

/** As the server's keys spell them. @returns {string[]} */
export function wordsOf(/** @type {string} */ text) {
  const spellings = { ä: "ae", ö: "oe", ü: "ue", ß: "ss" };
  return (
    text
      .toLowerCase()
      .replace(/[äöüß]/g, (letter) => spellings[letter])
      .match(/\p{L}+/gu) ?? []
  );
}

/** @returns {Bag} */
function bagOf(/** @type {Sense[]} */ senses, /** @type {RootOf} */ rootOf) {
  const usual = Math.max(...senses.map(({ share }) => share));
  const bag = new Map();
  for (const { share, words } of senses) {
    for (const [word, weight] of words) {
      const root = rootOf(word);
      if (root) bag.set(root, Math.max(bag.get(root) ?? 0, weight * Math.sqrt(share / usual)));
    }
  }
  return bag;
}

/** The sense that has most in common with what we know: the beaver is no hat. @returns {Bag} */
function meantSense(
  /** @type {Sense[]} */ senses,
  /** @type {Set<string>} */ known,
  /** @type {RootOf} */ rootOf,
) {
  const fit = (/** @type {Sense} */ sense) =>
    [...bagOf([sense], rootOf).keys()].filter((root) => known.has(root)).length + Math.log1p(sense.share);
  return bagOf([...senses].sort((one, other) => fit(other) - fit(one)).slice(0, 1), rootOf);
}

/** From a root to the terms that it points to, and how strongly. @returns {Map<string, Map<number, number>>} */
function pointersOf(/** @type {Bag[]} */ bags) {
  const pointers = new Map();
  for (const [term, bag] of bags.entries()) {
    for (const [root, weight] of bag) pointers.set(root, (pointers.get(root) ?? new Map()).set(term, weight));
  }
  return pointers;
}

/** From a word to its terms' numbers and the ties' strengths, strongest first.
 * @returns {Map<string, [term: number, strength: number][]>} */
export function tiesOf(
  /** @type {Term[]} */ terms,
  /** @type {Map<string, Sense[]>} */ dictionary,
  /** @type {RootOf} */ rootOf,
) {
  const known = terms.map((term) => new Set(term.known.map(rootOf)));
  const around = pointersOf(
    terms.map(({ name }, i) => meantSense(dictionary.get(name) ?? [], known[i], rootOf)),
  );
  const knownBy = pointersOf(known.map((roots) => new Map([...roots].map((root) => [root, 1]))));
  const named = pointersOf(terms.map(({ name }) => new Map([[rootOf(name), 1]])));
  const ties = new Map();
  for (const [word, senses] of dictionary) {
    if (!TYPED_WORD.test(word) || !rootOf(word)) continue;
    const bag = bagOf(senses, rootOf);
    bag.delete(rootOf(word));
    // A long entry meets many terms by chance.
    const focus = Math.min(1, 2 / Math.hypot(...bag.values()));
    const strengths = new Map();
    const add = (/** @type {Map<number, number> | undefined} */ pointed, /** @type {number} */ worth) => {
      for (const [term, weight] of pointed ?? [])
        strengths.set(term, (strengths.get(term) ?? 0) + worth * weight);
    };
    add(around.get(rootOf(word)), AROUND_TERM);
    for (const [root, weight] of bag) {
      add(named.get(root), TERM_AROUND * weight);
      add(knownBy.get(root), (SHARED * weight * focus) / (knownBy.get(root)?.size ?? 1) ** 0.25);
    }
    const strongest = [...strengths]
      .filter(([, strength]) => strength >= WEAKEST_TIE)
      .sort((one, other) => other[1] - one[1])
      .slice(0, MOST_TERMS);
    if (strongest.length > 0) {
      ties.set(
        word,
        strongest.map(([term, strength]) => [term, Math.min(strength, STRONGEST_TIE)]),
      );
    }
  }
  return ties;
}
