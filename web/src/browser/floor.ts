import { prepareStyles } from "./styles";

/** Each of the oldest browsers that scripts/web/floor.mjs names is the first of its make to pass. */
function reachesFloor(): boolean {
  const safari = "HTMLDialogElement" in window;
  const firefox = "TransformStream" in window;
  // Safari had the second long before the first.
  const chrome = CSS.supports("scrollbar-gutter: stable") || CSS.supports("height: 1dvh");
  return safari && firefox && chrome;
}

/** The page comes with a notice, which stays unless `start` runs to its end. */
export async function startIfAble(start: () => void): Promise<void> {
  const notice = document.getElementById("no-start") as HTMLElement;
  if (reachesFloor()) {
    await prepareStyles();
    start();
    notice.remove();
  } else {
    notice.classList.add("no-start-too-old");
  }
}
