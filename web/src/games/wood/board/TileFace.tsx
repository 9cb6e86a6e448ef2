import { Picture } from "../../../ui";
import { widthStyle } from "./text-width";

/** A picture's name. A broken word is hard to read, so it shrinks to fit one line while it stays legible. */
export function TileName({ label, language }: { label: string; language: string | undefined }) {
  return (
    <span class="wood-name" lang={language} style={widthStyle(label)}>
      {label}
    </span>
  );
}

interface TileFaceProps {
  picture: string;
  label?: string;
  hint?: string | undefined;
  number?: number;
  /** The label's language, which is not always the page's. */
  language?: string;
}

/** What is printed on a tile. It fills its parent. */
export function TileFace({ picture, label, hint, number, language }: TileFaceProps) {
  return (
    <span class="wood-face">
      {number !== undefined && <span class="wood-face-number">{number}</span>}
      <Picture name={picture} />
      {label && <TileName label={label} language={language} />}
      {hint && hint !== label && (
        <bdi class="wood-name wood-hint" style={widthStyle(hint)}>
          {hint}
        </bdi>
      )}
    </span>
  );
}
