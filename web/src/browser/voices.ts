/** Apple's joke voices, such as Bubbles, and its robotic ones, such as Eddy. Safari translates their names. */
const ODD_URI = /com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex)[A-Z])/;
/** Chrome on a Mac gives a voice's name in place of Apple's identifier. */
const ODD_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

const isPlain = ({ voiceURI, name }: SpeechSynthesisVoice): boolean =>
  !ODD_URI.test(voiceURI) && !ODD_NAME.test(name);

/** Android writes es_MX. */
const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replace("_", "-");

/** A voice that a child understands, from the tag's region if it can be. `null` if none has its language. */
export function bestVoice(voices: SpeechSynthesisVoice[], tag: string): SpeechSynthesisVoice | null {
  const [language] = tag.split("-");
  // A voice that is not on the device would send the text to its maker's servers.
  const local = voices.filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language);
  const plain = local.filter(isPlain);
  const homely = plain.filter((voice) => tagOf(voice) === tag);
  const choice = [homely, plain, local].find((some) => some.length > 0) ?? [];
  return choice.find((voice) => voice.default) ?? choice[0] ?? null;
}
