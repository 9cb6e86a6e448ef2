/** Shows a file that isn't UTF-8 in the encodings that it may have, for a person to pick. Nothing is guessed. */

/** What Windows saves in for western, central European, Turkish, Cyrillic and Arabic text. */
const ENCODINGS = ["windows-1252", "windows-1250", "windows-1254", "windows-1251", "windows-1256"];
const WORD = /[a-z\x80-\xff]+/gi;
/** Old files may end in one. */
const CONTROL_CHARACTER = /(?!\s)\p{Cc}(?!$)/u;
const SEARCHED_WORDS = 500;
const LONGEST_SAMPLE = 20;

export interface Spelling {
  encoding: string;
  sample: string;
}

const decode = (bytes: Uint8Array, encoding: string): string => new TextDecoder(encoding).decode(bytes);
const countKinds = (texts: string[]): number => new Set(texts).size;

/** The file's words that have a byte beyond ASCII. */
function oldWords(bytes: Uint8Array): Uint8Array[] {
  const byteText = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const words = new Set(byteText.match(WORD)?.filter((word) => /[\x80-\xff]/.test(word)));
  return [...words]
    .slice(0, SEARCHED_WORDS)
    .map((word) => Uint8Array.from(word.slice(0, LONGEST_SAMPLE), (letter) => letter.charCodeAt(0)));
}

/**
 * One entry for each way in which the file can be read as text, with the word that tells these ways apart best.
 * Where one word isn't enough, more follow.
 */
export function spellingsOf(bytes: Uint8Array): Spelling[] {
  const texts = ENCODINGS.map((encoding) => decode(bytes, encoding));
  const encodings = ENCODINGS.filter((_, index) => {
    const text = texts[index] as string;
    return texts.indexOf(text) === index && !CONTROL_CHARACTER.test(text);
  });
  const words = oldWords(bytes).map((word) => encodings.map((encoding) => decode(word, encoding)));
  let samples = encodings.map(() => "");
  for (const _ of encodings) {
    const longer = words.map((word) => samples.map((sample, index) => `${sample} ${word[index]}`.trim()));
    const [best] = longer.sort((one, other) => countKinds(other) - countKinds(one));
    if (best && (countKinds(best) > countKinds(samples) || !samples[0])) samples = best;
  }
  return encodings.map((encoding, index) => ({ encoding, sample: samples[index] as string }));
}
