import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clearedContext } from "../ink/painter";
import { PLAYOUT_MS } from "../ink/playout";
import type { TurnInk } from "../ink/turn";
import { useCanvas, useFrame } from "../ink/useCanvas";
import { drawFigure } from "./figure";
import { blendPoses, decodePose, restingPose } from "./pose";

/** The puppet for those who watch. It glides from where it is to each pose that arrives. */
export function PuppetView({ ink }: { ink: TurnInk }): JSX.Element {
  const first = decodePose(ink.log.last) ?? restingPose();
  const glide = useRef({ from: first, to: first, shown: first, startMs: 0 }).current;

  function paint(nowMs: number): boolean {
    const share = Math.min(1, (nowMs - glide.startMs) / PLAYOUT_MS);
    glide.shown = blendPoses(glide.from, glide.to, share);
    const context = canvas.current && clearedContext(canvas.current);
    if (context) drawFigure(context, glide.shown);
    return share < 1;
  }

  function follow(): void {
    glide.from = glide.shown;
    glide.to = decodePose(ink.log.last) ?? glide.to;
    glide.startMs = performance.now();
    requestPaint();
  }

  const requestPaint = useFrame(paint);
  const canvas = useCanvas(() => paint(performance.now()));
  useLayoutEffect(() => ink.onChange(follow), [ink]);
  return <canvas ref={canvas} />;
}
