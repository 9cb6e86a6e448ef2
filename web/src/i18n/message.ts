type Forms = { other: Message; [form: string]: Message };
type Placeholder = [name: string, forms?: Forms, kind?: "plural"];

/** A text in ICU MessageFormat, as scripts/web/messages.mjs has compiled it. */
export type Message = string | (string | Placeholder)[];
export type Values = Record<string, string | number>;

export interface Grammar {
  plurals: Intl.PluralRules;
  numbers: Intl.NumberFormat;
  /** Keeps a value from reordering the sentence around it. */
  isolate(text: string): string;
}

export function fillIn(message: Message, values: Values, grammar: Grammar): string {
  if (typeof message === "string") return message;
  return message.map((part) => (typeof part === "string" ? part : fillPlace(part, values, grammar))).join("");
}

function fillPlace([name, forms, kind]: Placeholder, values: Values, grammar: Grammar): string {
  const value = values[name] ?? `{${name}}`;
  if (!forms) return typeof value === "number" ? grammar.numbers.format(value) : grammar.isolate(value);
  const form = kind ? (forms[`=${value}`] ?? forms[grammar.plurals.select(Number(value))]) : forms[value];
  return fillIn(form ?? forms.other, values, grammar);
}
