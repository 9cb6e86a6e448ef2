import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { answerStyleQueries } from "../browser/styles";

export interface Size {
  width: number;
  height: number;
}

/** Follows an element's size in pixels. Its content must not be what sizes it. */
export function useSize<T extends HTMLElement>(): [RefObject<T | null>, Size] {
  const ref = useRef<T>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    answerStyleQueries();
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
