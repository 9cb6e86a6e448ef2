/** A device's first game teaches itself: the guide while there is time for it, and then one tip after another. */
import { useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import type { GameHelp } from "../games/help";
import { GAMES } from "../games/registry";
import { t } from "../i18n";
import { Button, Dialog, loaded } from "../ui";
import { Guide } from "./Guide";
import { isTaught, noteTaught, teaches, useTaughtAfter } from "./memory";
import { Tips } from "./Tips";
import { hasVoice, isOnlyDevice } from "./voice";

const GUIDE_SEEN_MS = 8000;

interface HelpProps extends SessionProps {
  help: GameHelp;
}

function FirstGuide({ session, help, onClose }: HelpProps & { onClose(): void }) {
  useTaughtAfter(session.room.value.game, GUIDE_SEEN_MS);
  return (
    <Dialog wide title={t("help.first")} onClose={onClose}>
      <Guide help={help} speaks={hasVoice() && isOnlyDevice(session)}>
        <Button variant="primary" icon="check" onClick={onClose}>
          {t("help.got_it")}
        </Button>
      </Guide>
    </Dialog>
  );
}

/** One stretch of the game, with or without time for the guide. An open guide goes when the stretch ends. */
function Stretch({ session, help, hasTime }: HelpProps & { hasTime: boolean }) {
  const { game, phase } = session.room.value;
  const [showsGuide, setShowsGuide] = useState(hasTime && !isTaught(game));

  function close(): void {
    noteTaught(game);
    setShowsGuide(false);
  }

  if (showsGuide) return <FirstGuide session={session} help={help} onClose={close} />;
  return phase === "playing" ? <Tips session={session} help={help} /> : null;
}

/** For a device that has a seat. */
export function FirstHelp({ session }: SessionProps) {
  const { game, phase, host, paused } = session.room.value;
  const help = teaches.value && loaded(GAMES[game].loadHelp);
  if (!help || paused) return null;
  // In the lobby, the host's screen has the code that the others scan.
  const hasTime = phase === "lobby" ? !host : phase === "playing" && help.isWaiting(session);
  return <Stretch key={`${game} ${phase} ${hasTime}`} session={session} help={help} hasTime={hasTime} />;
}
