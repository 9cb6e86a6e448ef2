import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InkPainter } from "./painter";
import type { Ink } from "./turn";
import { useCanvas, useFrame } from "./useCanvas";

/** The turn's drawing, live. It fills the paper it is put on. */
export function InkCanvas({ ink }: { ink: Ink }): JSX.Element {
  const painter = useRef<InkPainter | null>(null);

  function paint(nowMs: number): boolean {
    if (!dry.current || !wet.current) return false;
    painter.current ??= new InkPainter(dry.current, wet.current);
    const more = ink.playOut(nowMs);
    painter.current.paint(ink.log);
    return more;
  }

  const requestPaint = useFrame(paint);
  const dry = useCanvas(() => {
    painter.current?.forget();
    paint(performance.now());
  });
  const wet = useCanvas(requestPaint);
  useLayoutEffect(() => ink.onChange(requestPaint), [ink]);

  return (
    <>
      <canvas ref={dry} />
      <canvas ref={wet} />
    </>
  );
}
