import { useEffect } from "preact/hooks";
import { announce, classes, FitText } from "../../ui";

interface HeadlineProps {
  text: string;
  note?: string;
  /** The note must catch the eye. */
  warns?: boolean;
}

/** The one sentence that says whose turn it is and what to do. A screen reader hears each new one. */
export function Headline({ text, note, warns }: HeadlineProps) {
  useEffect(() => announce(text), [text]);
  return (
    <div class="wood-headline">
      {note && (
        <p class={classes(warns && "wood-warning")} role="status">
          <FitText>{note}</FitText>
        </p>
      )}
      <h2>
        <FitText>{text}</FitText>
      </h2>
    </div>
  );
}
