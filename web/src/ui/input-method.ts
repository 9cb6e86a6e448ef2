/** Safari ends the composition before the key goes down, and tells only by this code. */
const TAKEN_BY_INPUT_METHOD = 229;

/** An Enter that confirms an input method's text reaches no form and no handler. */
export function ignoreConfirmingEnter(): void {
  function onKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener("keydown", onKey, { capture: true });
}
