/**
 * Answers the style sheets' container queries and `:has()`, in browsers that lack them.
 * scripts/web/lower-styles.mjs rewrites the rules to ask for the attributes and variables that are set here.
 */
import { CONTAINERS, CONTENTS } from "#style-queries";
import { remPx } from "./rem";

const ANY_CONTAINER = CONTAINERS.map(({ selector }) => selector).join();
/** Each pass settles one more level of containers within containers. */
const MOST_PASSES = 6;

const followed = new Set<HTMLElement>();
const resizes = new ResizeObserver(update);
const changes = new MutationObserver(updateAfter);

/** Returns whether that changed anything. */
function setMarks(element: Element, attribute: string, marks: string[]): boolean {
  const value = marks.join(" ");
  if (value === (element.getAttribute(attribute) ?? "")) return false;
  if (value) element.setAttribute(attribute, value);
  else element.removeAttribute(attribute);
  return true;
}

function setVariable({ style }: HTMLElement, name: string, px: number): boolean {
  if (style.getPropertyValue(name) === `${px}px`) return false;
  style.setProperty(name, `${px}px`);
  return true;
}

/** The computed style keeps fractions of a pixel, and ignores a transform, such as that of a flipping tile. */
function contentBox(element: HTMLElement): { element: HTMLElement; width: number; height: number } {
  const style = getComputedStyle(element);
  const px = (name: string): number => Number.parseFloat(style.getPropertyValue(name)) || 0;
  const edge = (side: string): number => px(`padding-${side}`) + px(`border-${side}-width`);
  return {
    element,
    width: Math.max(0, px("width") - edge("left") - edge("right")),
    height: Math.max(0, px("height") - edge("top") - edge("bottom")),
  };
}

function describe({ element, width, height }: ReturnType<typeof contentBox>, rem: number): boolean {
  const kinds = CONTAINERS.filter(({ selector }) => element.matches(selector));
  const marks = kinds
    .flatMap(({ queries }) => queries)
    .filter(([, holds]) => holds(width, height, rem))
    .map(([mark]) => mark);
  const changed = kinds.flatMap(({ prefix }) => [
    setVariable(element, `${prefix}-cqw`, width / 100),
    setVariable(element, `${prefix}-cqh`, height / 100),
  ]);
  return setMarks(element, "data-fits", marks) || changed.includes(true);
}

function measureContainers(): void {
  const rem = remPx();
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    // All are read before any is written, so that a pass costs one layout.
    const boxes = [...followed].map(contentBox);
    if (!boxes.map((box) => describe(box, rem)).includes(true)) break;
  }
}

function findContainers(): void {
  const present = new Set(document.querySelectorAll<HTMLElement>(ANY_CONTAINER));
  for (const element of followed) {
    if (present.has(element)) continue;
    followed.delete(element);
    resizes.unobserve(element);
  }
  for (const element of present) {
    if (followed.has(element)) continue;
    followed.add(element);
    resizes.observe(element);
  }
}

/** Marks the elements that a `:has()` is true of. */
function markHolders(): void {
  const holders = new Map<Element, string[]>();
  for (const element of document.querySelectorAll("[data-has]")) holders.set(element, []);
  for (const [mark, selector] of CONTENTS) {
    const asChild = selector.startsWith(">");
    for (const element of document.querySelectorAll(asChild ? selector.slice(1) : selector)) {
      for (let holder = element.parentElement; holder; holder = asChild ? null : holder.parentElement) {
        const marks = holders.get(holder) ?? [];
        if (!marks.includes(mark)) holders.set(holder, [...marks, mark]);
      }
    }
  }
  for (const [holder, marks] of holders) setMarks(holder, "data-has", marks);
}

function update(): void {
  markHolders();
  findContainers();
  measureContainers();
  // Its own changes need no answer.
  changes.takeRecords();
}

/** A drawing or a dragged piece changes in every frame, which must cost no measuring. */
function matters({ target, attributeName }: MutationRecord): boolean {
  if (!(target instanceof HTMLElement)) return false;
  return (
    attributeName !== "style" || target.matches(ANY_CONTAINER) || Boolean(target.querySelector(ANY_CONTAINER))
  );
}

function updateAfter(records: MutationRecord[]): void {
  if (records.some(matters)) update();
}

/** Answers before each paint from now on. Returns a function that answers at once. */
export function followStyleQueries(): () => void {
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  // A rem may change while no container does.
  addEventListener("resize", update);
  return () => updateAfter(changes.takeRecords());
}
