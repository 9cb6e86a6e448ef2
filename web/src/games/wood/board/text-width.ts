function letterWidth(letter: string): number {
  if (/[ ijlIії.,!:]/.test(letter)) return 0.3;
  if (/[frt-]/.test(letter)) return 0.42;
  if (/[mwM]/.test(letter)) return 0.92;
  if (letter === "W") return 1.15;
  if (/\p{M}/u.test(letter)) return 0;
  if (/\p{Script=Arabic}/u.test(letter)) return 0.55;
  if (/[гзст]/.test(letter)) return 0.5;
  if (letter === "м") return 0.7;
  if (/[жмфшщюы]/i.test(letter)) return 0.9;
  const usual = letter === letter.toUpperCase() ? 0.7 : 0.59;
  return /\p{Script=Cyrillic}/u.test(letter) ? usual * 1.05 : usual;
}

/** Sets `--ems`, roughly how wide a text is in the bold font, so that styles can shrink it to fit. */
export function widthStyle(text: string): Record<string, number> {
  return { "--ems": [...text].reduce((sum, letter) => sum + letterWidth(letter), 0) };
}
