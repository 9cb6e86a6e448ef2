import "./ui/ui.css";
import { render } from "preact";
import { App } from "./App";
import { loadLanguage } from "./i18n";

const RETRY_MS = 2000;

function start(): void {
  loadLanguage().then(
    () => render(<App />, document.getElementById("app") as HTMLElement),
    () => setTimeout(start, RETRY_MS),
  );
}

start();
