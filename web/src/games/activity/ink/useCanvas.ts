import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** More pixels than this cost a cheap phone its frame rate and show nothing more. */
const MAX_PIXEL_RATIO = 2;

/** A canvas whose pixels follow its size on screen. Resizing empties it, so `onResize` must draw again. */
export function useCanvas(onResize: () => void): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  const latest = useRef(onResize);
  latest.current = onResize;
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const observer = new ResizeObserver(() => {
      const ratio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
      canvas.width = Math.max(1, Math.round(canvas.clientWidth * ratio));
      canvas.height = Math.max(1, Math.round(canvas.clientHeight * ratio));
      latest.current();
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, []);
  return ref;
}

/** Runs `draw` once in the next frame, however often it is requested. It goes on while `draw` returns true. */
export function useFrame(draw: (nowMs: number) => boolean): () => void {
  const state = useRef({ draw, handle: 0 }).current;
  state.draw = draw;
  useLayoutEffect(() => () => cancelAnimationFrame(state.handle), [state]);
  return function request(): void {
    state.handle ||= requestAnimationFrame(() => {
      state.handle = 0;
      if (state.draw(performance.now())) request();
    });
  };
}
