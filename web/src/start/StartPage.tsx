import "./start.css";
import { useState } from "preact/hooks";
import { VERSION } from "#generated";
import { GameLid } from "../games/GameLid";
import type { BoxName } from "../games/game";
import { GAME_NAMES, hasPracticeLists } from "../games/registry";
import { t } from "../i18n";
import { addressOf, PageLink } from "../navigation";
import { StartNote, StartStatus } from "../pocket/StartNote";
import { ThingsButton, ThingsOffer } from "../things";
import { Button, Hourglass, Icon, LanguageSwitch, lazy, Picture, useBusy } from "../ui";
import { CodeForm } from "./CodeForm";
import { openLobbyOnThisDevice, openRoom } from "./open-room";
import { PlayAlone } from "./PlayAlone";
import { PasswordQuestion } from "./password";
import { playInNewRoom } from "./play-pictures";
import { RecentRooms } from "./RecentRooms";

const AlbumShelf = lazy(async () => (await import("../album/AlbumShelf")).AlbumShelf);
const NamesDialog = lazy(async () => (await import("./NamesDialog")).NamesDialog);

function GameBox({ game }: { game: BoxName }) {
  const [naming, setNaming] = useState(false);
  const [busy, run] = useBusy();
  return (
    <section class="card stack game-box" aria-labelledby={`title-${game}`} aria-busy={busy}>
      <GameLid game={game} />
      <div class="game-box-actions">
        {POCKET ? (
          <Button variant="primary" size="large" icon="play" onClick={() => setNaming(true)}>
            {t("start.this_device")}
          </Button>
        ) : (
          <Button variant="primary" size="large" icon="people" onClick={() => run(() => openRoom(game))}>
            {t("start.create")}
          </Button>
        )}
        <div class="actions">
          {POCKET ? (
            <Button icon="settings" onClick={() => run(() => openLobbyOnThisDevice(game))}>
              {t("pocket.choices")}
            </Button>
          ) : (
            <Button onClick={() => setNaming(true)}>
              <Picture name="mobile-phone" />
              {t("start.this_device")}
            </Button>
          )}
          <PlayAlone game={game} />
        </div>
      </div>
      {naming && <NamesDialog game={game} onClose={() => setNaming(false)} />}
    </section>
  );
}

export function StartPage() {
  return (
    <div class="start">
      <header class="start-head">
        <div class="start-brand">
          <Hourglass share={0.6} running={false} />
          <h1>Sandglass</h1>
          <p>{t("start.tagline")}</p>
        </div>
        <div class="card">{POCKET ? <StartNote /> : <CodeForm />}</div>
      </header>
      <RecentRooms />
      {hasPracticeLists() && (
        <p class="start-recent">
          <PageLink to="practice">
            <Icon name="book" />
            {t("practice.title")}
          </PageLink>
        </p>
      )}
      <main class="start-games">
        {GAME_NAMES.map((game) => (
          <GameBox key={game} game={game} />
        ))}
      </main>
      <div class="start-album">
        <AlbumShelf play={playInNewRoom} />
      </div>
      <footer class="start-foot">
        <ThingsButton />
        {!POCKET && (
          <PageLink to="tv" class="button button-ghost">
            <Icon name="tv" />
            {t("start.tv_title")}
          </PageLink>
        )}
        <a class="button button-ghost" href={addressOf("print")}>
          <Icon name="print" />
          {t("start.print")}
        </a>
        <a class="button button-ghost" href={addressOf(POCKET ? "credits" : "notices.txt")}>
          {t("start.notices")} <small>{VERSION}</small>
        </a>
        <LanguageSwitch />
      </footer>
      <ThingsOffer />
      {POCKET ? <StartStatus /> : <PasswordQuestion />}
    </div>
  );
}
