import { useEffect } from "preact/hooks";
import { announce, classes } from "../../ui";

/** Beyond this many letters, a sentence is set smaller so that it keeps its place. */
const LONG_LETTERS = 44;

/** The one sentence that says whose turn it is and what to do. A screen reader hears each new one. */
export function Headline({ text, note }: { text: string; note?: string }) {
  useEffect(() => announce(text), [text]);
  return (
    <div class={classes("leglos-headline", text.length > LONG_LETTERS && "leglos-headline-long")}>
      {note && <p>{note}</p>}
      <h2>{text}</h2>
    </div>
  );
}
