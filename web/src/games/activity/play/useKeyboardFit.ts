import { useEffect, useState } from "preact/hooks";

/** Less than this is a browser's toolbar sliding, not a keyboard. */
const SMALLEST_KEYBOARD_PX = 80;

type Style = Record<string, string | number>;

function visiblePart(viewport: VisualViewport): Style | undefined {
  const covered = document.documentElement.clientHeight - viewport.height * viewport.scale;
  if (covered < SMALLEST_KEYBOARD_PX) return undefined;
  return {
    position: "fixed",
    zIndex: 20,
    left: 0,
    top: `${viewport.offsetTop}px`,
    height: `${viewport.height}px`,
    background: "var(--wood)",
  };
}

/** Safari lays its keyboard over the page. This style fits an element into the part that stays visible. */
export function useKeyboardFit(): Style | undefined {
  const [style, setStyle] = useState<Style>();
  useEffect(() => {
    const viewport = window.visualViewport;
    const mounted = new AbortController();
    for (const type of ["resize", "scroll"]) {
      viewport?.addEventListener(type, () => setStyle(visiblePart(viewport)), { signal: mounted.signal });
    }
    return () => mounted.abort();
  }, []);
  return style;
}
