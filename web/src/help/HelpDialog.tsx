import { useState } from "preact/hooks";
import { GAMES } from "../games/registry";
import { t } from "../i18n";
import type { GameName } from "../protocol";
import { Choice, Dialog, loaded, Toggle } from "../ui";
import { Guide } from "./Guide";
import { noteTaught, setTeaches, teaches } from "./memory";

const PAGES = ["guide", "rules"] as const;
export type HelpPage = (typeof PAGES)[number];

interface HelpDialogProps {
  game: GameName;
  first?: HelpPage;
  onClose(): void;
}

export function HelpDialog({ game, first = "guide", onClose }: HelpDialogProps) {
  const [page, setPage] = useState(first);
  const help = loaded(GAMES[game].loadHelp);
  if (!help) return null;

  function close(): void {
    if (first === "guide") noteTaught(game);
    onClose();
  }

  return (
    <Dialog wide title={t(`${game}.name`)} onClose={close}>
      <div class="stack help">
        <Choice
          label={t("room.help")}
          value={page}
          options={PAGES.map((value) => ({ value, label: t(`room.${value}`) }))}
          onChange={setPage}
        />
        {page === "guide" ? (
          <>
            <Guide help={help} />
            <Toggle label={t("help.tips")} value={teaches.value} onChange={(on) => setTeaches(on, game)} />
          </>
        ) : (
          <help.Rules />
        )}
      </div>
    </Dialog>
  );
}
