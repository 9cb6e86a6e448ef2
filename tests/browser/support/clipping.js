/**
 * Runs in the page: every text that is cut off, or that leaves the button, card or tile it is written on.
 * It measures the letters themselves, so an ellipsis counts too. Only the front dialog is looked at, if there is one.
 */
export function findClippedText() {
  const SLACK_PX = 1.5;
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("#app");
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isForReaders = (element) => getComputedStyle(element).clipPath === "inset(50%)";
  // Older clues leave the stage whole when it is full.
  const EXEMPT = "svg, option, textarea, .act-clues li:not(:first-child)";
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(EXEMPT) &&
    !ancestors(element).some(isForReaders);

  /** A font's line box is taller than its letters, by about a fifth at each end. */
  function lettersOf(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 5,
      bottom: bottom - height / 5,
    }));
  }

  function framesOf(element) {
    const frames = [];
    let scrolls = false;
    for (const parent of ancestors(element).slice(0, -2)) {
      const style = getComputedStyle(parent);
      const isPainted = style.backgroundColor !== "rgba(0, 0, 0, 0)";
      const { left, right, top, bottom } = parent.getBoundingClientRect();
      scrolls ||= /auto|scroll/.test(style.overflowY);
      if (isPainted || style.overflowX !== "visible" || parent.matches("button")) {
        frames.push(scrolls ? { left, right } : { left, right, top, bottom });
      }
      if (style.position === "fixed" || parent.matches(".leglos-secret")) break;
    }
    return [...frames, { left: 0, right: innerWidth }];
  }

  const leaves = (line, frame) =>
    Math.max(frame.left - line.left, line.right - frame.right) > SLACK_PX ||
    Math.max(frame.top - line.top, line.bottom - frame.bottom) > SLACK_PX;

  const clipped = [];
  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || !isShown(parent)) continue;
    const frames = framesOf(parent);
    if (lettersOf(texts.currentNode).some((line) => frames.some((frame) => leaves(line, frame)))) {
      clipped.push(`${parent.closest("[class]").className}: ${data.slice(0, 60)}`);
    }
  }
  return clipped;
}
