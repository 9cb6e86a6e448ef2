/** Short sounds, made on the spot so that there is nothing to download, and the device's own voice. */
import { signal } from "@preact/signals";
import { wantSound } from "../browser/audio-session";
import { recall, remember } from "../browser/storage";
import { bestVoice } from "../browser/voices";
import { regionalTag, t } from "../i18n";
import { toast } from "./toast";

interface Tune {
  notesHz: number[];
  stepSeconds: number;
  ringSeconds: number;
  volume: number;
}

const TUNES = {
  tick: { notesHz: [1100], stepSeconds: 0, ringSeconds: 0.05, volume: 0.1 },
  place: { notesHz: [310], stepSeconds: 0, ringSeconds: 0.07, volume: 0.25 },
  hop: { notesHz: [440, 660], stepSeconds: 0.04, ringSeconds: 0.08, volume: 0.12 },
  turn: { notesHz: [587, 784], stepSeconds: 0.12, ringSeconds: 0.3, volume: 0.18 },
  right: { notesHz: [659, 831, 988, 1319], stepSeconds: 0.07, ringSeconds: 0.35, volume: 0.18 },
  wrong: { notesHz: [247, 196], stepSeconds: 0.14, ringSeconds: 0.25, volume: 0.2 },
  timeup: { notesHz: [784, 659, 523, 392], stepSeconds: 0.16, ringSeconds: 0.5, volume: 0.25 },
  win: { notesHz: [523, 659, 784, 1047, 784, 1047, 1319], stepSeconds: 0.13, ringSeconds: 0.6, volume: 0.18 },
} satisfies Record<string, Tune>;

export type SoundName = keyof typeof TUNES;

export const muted = signal(recall<boolean>("muted") === true);
export const canSpeak = "speechSynthesis" in window;

// Some browsers list their voices only a moment after they are first asked.
if (canSpeak) speechSynthesis.getVoices();

export function setMuted(value: boolean): void {
  muted.value = value;
  remember("muted", value);
  wantSound(!value);
  if (value) hush();
}

let audio: AudioContext | undefined;

/** Browsers allow sound only after a tap or a key. */
function unlock(): void {
  if (muted.peek() || !("AudioContext" in window)) return;
  wantSound(true);
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}
// Not every Safari counts `pointerup` as a tap, and a stroke ends without a click.
for (const type of ["pointerup", "touchend", "click", "keydown"]) addEventListener(type, unlock);

let voiceIsUnlocked = false;

/** iOS drops all speech until `speak` has been called within a tap. A computer's words never are. */
function unlockVoice(): void {
  if (voiceIsUnlocked || muted.peek() || !canSpeak) return;
  voiceIsUnlocked = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}
// Only a real click is sure to count.
addEventListener("click", ({ isTrusted }) => isTrusted && unlockVoice());

function playNote(context: AudioContext, frequency: number, at: number, tune: Tune): void {
  const tone = new OscillatorNode(context, { type: "triangle", frequency });
  const level = new GainNode(context);
  level.gain.setValueAtTime(tune.volume, at).exponentialRampToValueAtTime(0.001, at + tune.ringSeconds);
  tone.connect(level).connect(context.destination);
  tone.start(at);
  tone.stop(at + tune.ringSeconds);
}

export function playSound(name: SoundName): void {
  if (muted.peek() || audio?.state !== "running") return;
  const tune = TUNES[name];
  for (const [index, frequency] of tune.notesHz.entries()) {
    playNote(audio, frequency, audio.currentTime + index * tune.stepSeconds, tune);
  }
}

let hasToldOfNoVoice = false;

/** Breaks off what the voice is saying, and what it was to say next. */
export function hush(): void {
  if (canSpeak) speechSynthesis.cancel();
}

/** Reads a text aloud at once, in the given language. Never pass it a secret. */
export function speak(text: string, language?: string): void {
  hush();
  speakNext(text, language);
}

/** The same, but after what is being said. */
export function speakNext(text: string, language: string = document.documentElement.lang): void {
  if (muted.peek() || !canSpeak) return;
  const voices = speechSynthesis.getVoices();
  const voice = bestVoice(voices, regionalTag(language));
  // Left to choose, the browser might send the text to its maker's servers.
  if (!voice && voices.some(({ localService }) => !localService)) {
    if (!hasToldOfNoVoice) toast(t("ui.no_voice"));
    hasToldOfNoVoice = true;
    return;
  }
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = voice?.lang ?? regionalTag(language);
  utterance.voice = voice;
  speechSynthesis.speak(utterance);
}
