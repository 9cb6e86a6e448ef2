import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Summary } from "../games/game";
import { listOf, t } from "../i18n";
import { soloSeat } from "../protocol";
import { FitText, Icon, Picture, TeamBadge } from "../ui";
import type { Collection, GalleryGame } from "./collection";
import { Photo } from "./Photo";
import { SaveButton } from "./SaveButton";

const MOST_IN_ONE_COLUMN = 6;

function Scores({ collection, summary }: { collection: Collection; summary: Summary }): JSX.Element {
  const { scoreText } = collection.parts[summary.game];
  const ranked = [...summary.scores].sort((one, other) => other.score - one.score);
  const isSolo = Boolean(soloSeat(collection.session.room.value));
  return (
    <ol class="plain-list gallery-scores" data-many={ranked.length > MOST_IN_ONE_COLUMN}>
      {ranked.map(({ team, seats, names, score, won }) => (
        <li key={seats.join()}>
          <span class="gallery-scorer">
            {team !== undefined && !isSolo && <TeamBadge team={team} />}
            <bdi>{listOf(collection.namesOf(seats, names))}</bdi>
          </span>
          {won && score > 0 && <Picture name="trophy" label={t("gallery.won")} />}
          <strong>{t(scoreText, { count: score })}</strong>
        </li>
      ))}
    </ol>
  );
}

function Wall({ collection, indexes }: { collection: Collection; indexes: number[] }): JSX.Element {
  const pictures = collection.pictures(indexes);
  const hasAll = collection.hasAll(indexes);
  useEffect(() => collection.loadPictures(indexes), [collection]);
  return (
    <>
      <div class="gallery-head">
        <p role="status">{t(hasAll ? "gallery.tap" : "gallery.loading")}</p>
        <SaveButton
          pictures={[...pictures.values()]}
          title={t("gallery.title")}
          disabled={!hasAll || pictures.size === 0}
        >
          {t("gallery.save_all")}
        </SaveButton>
      </div>
      <ul class="plain-list gallery-wall">
        {[...pictures].map(([index, picture]) => (
          <li key={index}>
            <button type="button" onClick={() => collection.show(index)}>
              <Photo picture={picture} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function titleOf(summary: Summary | undefined): string {
  if (!summary) return t("gallery.earlier_game");
  return t("gallery.game", { number: summary.match, name: t(`${summary.game}.name`) });
}

interface GameSectionProps {
  collection: Collection;
  game: GalleryGame;
  startsOpen: boolean;
}

/** One game's scores, words and pictures. The pictures are fetched once it is opened. */
export function GameSection({ collection, game, startsOpen }: GameSectionProps): JSX.Element {
  const { summary, indexes } = game;
  const [open, setOpen] = useState(startsOpen);
  const Details = summary && collection.parts[summary.game].Details;
  return (
    <section class="stack">
      <h3>
        <button type="button" class="gallery-game-title" aria-expanded={open} onClick={() => setOpen(!open)}>
          <FitText>{titleOf(summary)}</FitText>
          {indexes.length > 0 && <span class="hint">{t("gallery.count", { count: indexes.length })}</span>}
          <Icon name={open ? "up" : "down"} />
        </button>
      </h3>
      {open && summary && <Scores collection={collection} summary={summary} />}
      {open && Details && <Details summary={summary} />}
      {open && indexes.length > 0 && <Wall collection={collection} indexes={indexes} />}
    </section>
  );
}
