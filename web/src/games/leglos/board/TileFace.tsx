import { Picture } from "../../../ui";

/** Roughly how wide a letter of the bold font is, in em. */
function letterWidth(letter: string): number {
  if (/[ ijlI]/.test(letter)) return 0.3;
  if (/[frt-]/.test(letter)) return 0.42;
  if (/[mwMW]/.test(letter)) return 0.92;
  return letter === letter.toUpperCase() ? 0.7 : 0.59;
}

/** A picture's name. Its styles shrink it by `--ems` to fit one line, since a broken word is hard to read. */
export function TileName({ label, language }: { label: string; language: string | undefined }) {
  const ems = [...label].reduce((sum, letter) => sum + letterWidth(letter), 0);
  return (
    <span class="leglos-name" lang={language} style={{ "--ems": ems }}>
      {label}
    </span>
  );
}

interface TileFaceProps {
  picture: string;
  label?: string;
  number?: number;
  /** The label's language, which is the room's and not always the page's. */
  language?: string;
}

/** What is printed on a tile. It fills its parent. */
export function TileFace({ picture, label, number, language }: TileFaceProps) {
  return (
    <span class="leglos-face">
      {number !== undefined && <span class="leglos-face-number">{number}</span>}
      <Picture name={picture} />
      {label && <TileName label={label} language={language} />}
    </span>
  );
}
