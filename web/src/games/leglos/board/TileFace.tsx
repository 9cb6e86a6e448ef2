import { Picture } from "../../../ui";

interface TileFaceProps {
  picture: string;
  label?: string;
  number?: number;
  /** The label's language, which is the room's and not always the page's. */
  language?: string;
}

/** What is printed on a tile. It fills its parent, and fits the name to the width. */
export function TileFace({ picture, label, number, language }: TileFaceProps) {
  return (
    <span class="leglos-face">
      {number !== undefined && <span class="leglos-face-number">{number}</span>}
      <Picture name={picture} />
      {label && (
        <span class="leglos-face-name" lang={language} style={{ "--letters": label.length }}>
          {label}
        </span>
      )}
    </span>
  );
}
