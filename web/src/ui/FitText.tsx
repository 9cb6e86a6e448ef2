/** Text of any length in a place of limited size. It shrinks and wraps, and is never cut off. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { answerStyleQueries } from "../browser/styles";
import { classes } from "./classes";

interface Setting {
  scale: number;
  /** Whether a line may end in the middle of a word. */
  breaksWords: boolean;
}

/** Best first: a word is easier to read a little smaller than in two pieces. */
const SETTINGS: readonly Setting[] = [
  ...[1, 0.9, 0.8, 0.72, 0.65].map((scale) => ({ scale, breaksWords: false })),
  ...[0.9, 0.8, 0.7, 0.6, 0.5, 0.42, 0.35].map((scale) => ({ scale, breaksWords: true })),
];
/** 9 px on a phone, and more on a TV, which is read from farther away. */
const SMALLEST_READABLE_REM = 0.56;

const fontSize = (element: Element): number => Number.parseFloat(getComputedStyle(element).fontSize);

function fitsWith(box: HTMLElement, { scale, breaksWords }: Setting): boolean {
  const words = box.firstElementChild as HTMLElement;
  words.style.fontSize = `${scale}em`;
  box.toggleAttribute("data-breaks-words", breaksWords);
  return words.scrollWidth <= box.clientWidth && words.offsetHeight <= box.clientHeight + 1;
}

function fit(box: HTMLElement, optional: boolean): void {
  answerStyleQueries();
  box.firstElementChild?.classList.remove("sr-only");
  const full_rem = fontSize(box) / fontSize(document.documentElement);
  const isReadable = ({ scale }: Setting) => scale === 1 || scale * full_rem >= SMALLEST_READABLE_REM;
  const fitsAny = (settings: readonly Setting[]) => settings.some((setting) => fitsWith(box, setting));
  if (fitsAny(SETTINGS.filter(isReadable))) return;
  if (optional) box.firstElementChild?.classList.add("sr-only");
  else fitsAny(SETTINGS.filter((setting) => setting.breaksWords && !isReadable(setting)));
}

/** A box that hugs its text keeps its size when the screen grows, so the screen is watched too. */
function watchRoom(box: HTMLElement, refit: () => void): () => void {
  let frame = 0;
  function refitSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(refit);
  }
  const observer = new ResizeObserver(refitSoon);
  observer.observe(box);
  document.fonts.addEventListener("loadingdone", refitSoon);
  addEventListener("resize", refitSoon);
  return () => {
    cancelAnimationFrame(frame);
    observer.disconnect();
    document.fonts.removeEventListener("loadingdone", refitSoon);
    removeEventListener("resize", refitSoon);
  };
}

interface FitTextProps {
  /** Where it would be too small to read, only a screen reader gets it. For a name beside its animal. */
  optional?: boolean;
  /** Several isolated items, which run in the page's direction. Any other text finds its own. */
  list?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** The style sheet says how tall it may grow, in `--fit-height`. The default is two lines. */
export function FitText({ optional = false, list = false, class: extra, children }: FitTextProps) {
  const element = useRef<HTMLSpanElement>(null);
  const fitted = useRef<string | null>(null);
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    if (fitted.current !== box.textContent) fit(box, optional);
    fitted.current = box.textContent;
  });
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    return watchRoom(box, () => fit(box, optional));
  }, [optional]);
  return (
    <span ref={element} class={classes("fit-text", extra)}>
      <span>
        <span dir={list ? undefined : "auto"}>{children}</span>
      </span>
    </span>
  );
}
