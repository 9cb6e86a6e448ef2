import { useEffect } from "preact/hooks";
import { saveToken } from "../connection/tokens";
import { listOf, t } from "../i18n";
import { PageLink } from "../navigation";
import { ConfirmButton, Dialog, toast } from "../ui";
import { deleteRoom } from "./database";
import { keepers } from "./keeper";
import { findSavedGames, type SavedGame, savedGames, whenText } from "./saved-games";

const MOST_NAMES = 4;

async function deleteGame(code: string): Promise<void> {
  await deleteRoom(code);
  for (const tv of [false, true]) saveToken(code, tv, null);
  for (const keeper of keepers.values()) keeper.writeUnsaved();
  await findSavedGames();
}

function GameRow({ saved: { code, game, usedAtMs, names, pictures } }: { saved: SavedGame }) {
  const people = names.length > MOST_NAMES ? t("pocket.players", { count: names.length }) : listOf(names);
  const facts = [whenText(usedAtMs), people, pictures > 0 && t("gallery.count", { count: pictures })];
  const name = game ? t(`${game}.name`) : code;
  const factsText = facts.filter(Boolean).join(" · ");
  return (
    <li>
      <PageLink to={`r/${code}`}>
        {name} <span class="hint">{factsText}</span>
      </PageLink>
      <ConfirmButton
        icon="trash"
        action={t("pocket.delete")}
        consequence={t("pocket.delete_text", { name, facts: factsText })}
        onConfirm={() => deleteGame(code).catch(() => toast(t("pocket.not_deleted")))}
      />
    </li>
  );
}

/** All games in this browser, the latest first. `inPlay` is the code of one that is left out. */
export function SavedGamesDialog({ inPlay, onClose }: { inPlay?: string; onClose(): void }) {
  useEffect(() => void findSavedGames(), []);
  const games = savedGames.value.filter(({ code }) => code !== inPlay);
  return (
    <Dialog stack tall title={t("pocket.games")} onClose={onClose}>
      <p>{t(games.length > 0 ? "pocket.games_text" : "pocket.no_games")}</p>
      <ul class="plain-list stack pocket-games">
        {games.map((saved) => (
          <GameRow key={saved.code} saved={saved} />
        ))}
      </ul>
    </Dialog>
  );
}
