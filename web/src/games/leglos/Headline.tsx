import { useEffect } from "preact/hooks";
import { announce, FitText } from "../../ui";

/** The one sentence that says whose turn it is and what to do. A screen reader hears each new one. */
export function Headline({ text, note }: { text: string; note?: string }) {
  useEffect(() => announce(text), [text]);
  return (
    <div class="leglos-headline">
      {note && (
        <p>
          <FitText>{note}</FitText>
        </p>
      )}
      <h2>
        <FitText>{text}</FitText>
      </h2>
    </div>
  );
}
