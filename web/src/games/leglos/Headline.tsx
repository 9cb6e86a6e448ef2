import { useEffect } from "preact/hooks";
import { announce } from "../../ui";
import { widthStyle } from "./text-width";

/** The one sentence that says whose turn it is and what to do. A screen reader hears each new one. */
export function Headline({ text, note }: { text: string; note?: string }) {
  useEffect(() => announce(text), [text]);
  return (
    <div class="leglos-headline" style={widthStyle(text)}>
      {note && <p>{note}</p>}
      <h2>{text}</h2>
    </div>
  );
}
