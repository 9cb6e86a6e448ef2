// Says what a language's interface texts lack, compared with the English ones.
import { compile, placeholdersOf } from "./messages.mjs";

/** French and Spanish have a form for millions, which no game counts to. */
const COUNTS = Array.from({ length: 1000 }, (_, count) => count);

const namesOf = (placeholders) => [...new Set(placeholders.map(([name]) => name))];

function faultsOfForms([name, forms, kind], source, /** @type {Intl.PluralRules} */ plurals) {
  if (!forms) return [];
  const [, sourceForms] = source.find((other) => other[0] === name && other[1] && !other[2]) ?? [];
  // "=1" beside "other" alone tells one from several, whatever the number.
  const isOneOrSeveral = `${Object.keys(forms)}` === "=1,other";
  // A text that begins at "=3" is never given less.
  const least = Number(Object.keys(forms)[0].match(/^=(\d+)/)?.[1] ?? 0);
  const counts = isOneOrSeveral ? [] : COUNTS.slice(least).filter((count) => !(`=${count}` in forms));
  const counted = () => counts.map((count) => plurals.select(count));
  const needed = new Set(kind ? counted() : Object.keys(sourceForms ?? {}));
  const possible = kind ? plurals.resolvedOptions().pluralCategories : [...needed];
  return [
    ...[...needed].filter((form) => !(form in forms)).map((form) => `{${name}} lacks the form "${form}"`),
    ...Object.keys(forms)
      .filter((form) => !form.startsWith("=") && !possible.includes(form))
      .map((form) => `{${name}} has the form "${form}", which is never used`),
  ];
}

function faultsOfText(/** @type {string} */ text, /** @type {string} */ english, plurals) {
  const [own, source] = [text, english].map((one) => placeholdersOf(compile(one)));
  const [ownNames, sourceNames] = [own, source].map(namesOf);
  // A language may do without a choice of forms, but not without a value that is shown.
  const shown = namesOf(source.filter(([, forms]) => !forms));
  return [
    ...shown.filter((name) => !ownNames.includes(name)).map((name) => `lacks {${name}}`),
    ...ownNames
      .filter((name) => !sourceNames.includes(name))
      .map((name) => `has {${name}}, which gets no value`),
    ...own.flatMap((placeholder) => faultsOfForms(placeholder, source, plurals)),
  ];
}

/** One line for each fault, beginning with its key. */
export function textFaults(
  /** @type {string} */ code,
  /** @type {Record<string, string>} */ texts,
  /** @type {Record<string, string>} */ english,
) {
  const plurals = new Intl.PluralRules(code);
  function faultsOf(/** @type {string} */ key) {
    if (!(key in english)) return ["is not among the English texts"];
    if (!texts[key]?.trim()) return ["is missing"];
    if (key === "ui.locale" && texts[key].split("-")[0] !== code) return [`must begin with "${code}"`];
    try {
      return faultsOfText(texts[key], english[key], plurals);
    } catch (error) {
      return [`is no valid message: ${error.message}`];
    }
  }
  return Object.keys({ ...english, ...texts }).flatMap((key) =>
    faultsOf(key).map((fault) => `${key} ${fault}`),
  );
}
