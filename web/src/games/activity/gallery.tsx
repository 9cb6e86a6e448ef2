/** A drawing, the puppet's act, and a game's words in the gallery. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { InkBatch } from "../../protocol";
import { Button, lazy } from "../../ui";
import type { GalleryPicture, RawPicture, Summary } from "../game";
import { createReplay, inkDurationMs, type Replay } from "./ink/replay";
import { useCanvas } from "./ink/useCanvas";
import { tallyText } from "./recap/words";

const WordsDialog = lazy(async () => (await import("./recap/WordsDialog")).WordsDialog);

/** An act that is played much too fast no longer looks like anything. */
const LONGEST_REPLAY_MS = { ink: 7000, puppet: 20000 };

function Ink({ ink, fraction }: { ink: InkBatch[]; fraction: number }): JSX.Element {
  const replay = useMemo(() => createReplay(ink), [ink]);
  const canvas = useCanvas(paint);
  useLayoutEffect(paint, [replay, fraction]);

  function paint(): void {
    const context = canvas.current?.getContext("2d");
    if (context) replay(context, fraction);
  }

  return <canvas ref={canvas} />;
}

export const scoreText = "activity.best.spaces";

export function read({ picture, ink }: RawPicture): GalleryPicture | null {
  const { kind } = picture;
  if (kind !== "ink" && kind !== "puppet") return null;
  let replay: Replay | undefined;
  return {
    ...picture,
    gameName: "activity.name",
    credit: `activity.maker.${kind}`,
    replayMs: Math.min(inkDurationMs(ink), LONGEST_REPLAY_MS[kind]),
    show: (fraction) => <Ink ink={ink} fraction={fraction} />,
    paint(context, box, fraction) {
      replay ??= createReplay(ink);
      replay(context, fraction, box);
    },
  };
}

export function Details({ summary }: { summary: Summary }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (summary.game !== "activity" || summary.words.length === 0) return null;
  const { words, language } = summary;
  return (
    <>
      <Button icon="book" onClick={() => setOpen(true)}>
        {tallyText(words)}
      </Button>
      {open && <WordsDialog words={words} language={language} onClose={() => setOpen(false)} />}
    </>
  );
}
