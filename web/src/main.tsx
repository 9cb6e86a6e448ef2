import "./ui/ui.css";
import { render } from "preact";
import { App } from "./App";
import { startIfAble } from "./browser/floor";
import { loadLanguage } from "./i18n";
import { startPocket } from "./pocket/start";
import { shieldDoubleTaps } from "./ui/double-tap";
import { ignoreConfirmingEnter } from "./ui/input-method";
import { tolerateRestingThumb } from "./ui/resting-thumb";

const RETRY_MS = 2000;

function loadTexts(): void {
  loadLanguage().catch(() => setTimeout(loadTexts, RETRY_MS));
}

startIfAble(() => {
  loadTexts();
  if (POCKET) startPocket();
  ignoreConfirmingEnter();
  shieldDoubleTaps();
  tolerateRestingThumb();
  render(<App />, document.getElementById("app") as HTMLElement);
});
