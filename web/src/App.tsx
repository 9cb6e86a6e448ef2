import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { loadPracticePage } from "./games/registry";
import { hasTexts, t } from "./i18n";
import { place } from "./navigation";
import { CreditsPage } from "./pocket/CreditsPage";
import { RoomPage } from "./room/RoomPage";
import { DamagedPage, MissingPage, TvCodePage } from "./start/CodePages";
import { StartPage } from "./start/StartPage";
import { Button, lazy, Notice } from "./ui";

/** Every page but a room's, by its path. A page that few people open belongs in `lazy()`. */
const PAGES = new Map<string, ComponentType>([
  ["", StartPage],
  POCKET ? ["credits", CreditsPage] : ["tv", TvCodePage],
  ["print", lazy(async () => (await import("./print/PrintPage")).loadPrintPage())],
  ["practice", lazy(loadPracticePage)],
  ["timer", lazy(async () => (await import("./print/TimerPage")).TimerPage)],
]);

function Page() {
  const { path, verdict, setup } = place.value;
  const [, code, tv] = path.match(/^r\/([a-z]{6})(\/tv)?$/i) ?? [];
  // A room's page connects while the texts are still on their way.
  if (code && verdict !== "missing" && verdict !== "damaged") {
    return <RoomPage key={path} code={code.toUpperCase()} tv={Boolean(tv)} setup={setup} />;
  }
  if (!hasTexts.value) return null;
  if (verdict === "damaged") return <DamagedPage />;
  const Known = PAGES.get(path);
  return Known ? <Known /> : <MissingPage busy={verdict === "busy"} tv={/(^|\/)tv(\/|$)/.test(path)} />;
}

/** All state is stored by the core, so a reload mends both a fault here and code that failed to arrive. */
export function App() {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  if (!error) return <Page />;
  return (
    <Notice picture="electric-plug" title={t("start.broken")} text={t("start.broken_text")}>
      <Button variant="primary" size="large" icon="rotate" onClick={() => location.reload()}>
        {t("start.reload")}
      </Button>
    </Notice>
  );
}
