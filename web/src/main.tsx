import "./ui/ui.css";
import { render } from "preact";
import { RoomSession } from "./connection/room-session";
import { loadGame } from "./games/registry";
import { loadLanguage } from "./i18n";

await loadLanguage();
const [, code, tv] = location.pathname.match(/\/r\/(\w{6})(\/tv)?$/) ?? [];
if (code) {
  const session = new RoomSession(code, Boolean(tv));
  session.view.subscribe(async (view) => {
    if (!view?.game) return;
    const { Play } = await loadGame(view.room.game);
    const style = {
      position: "fixed",
      inset: "var(--bar-height) 0 0",
      display: "grid",
      gridTemplate: "100% / 100%",
    };
    render(
      <main style={style}>
        <Play session={session} />
      </main>,
      document.getElementById("app") as HTMLElement,
    );
  });
}
