const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** What `<bdi>` does, for a plain string. Where all runs left to right, the text stays as it is. */
export function isolated(text: string, direction: "ltr" | "rtl"): string {
  return direction === "rtl" || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** `<bdi>` takes its direction from the first letter, so a sentence that begins with a name gets a mark before it. */
export function anchored(sentence: string, direction: "ltr" | "rtl"): string {
  return sentence.startsWith("\u2068") ? `${direction === "rtl" ? "\u200f" : "\u200e"}${sentence}` : sentence;
}
