import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { FitText, Icon, remPx, useSize } from "../../../ui";
import type { Guess } from "../protocol";
import type { Scene, SceneProps } from "../scene";
import { AllGuesses } from "./AllGuesses";
import { GuessItem, GuessText } from "./GuessItem";
import { Invitation } from "./Invitation";
import { firstThatFit, type Place, ranked, SteadyPlaces } from "./places";

/** The pitch of the list's rows, as in guesses.css, and the least width of a column. */
const ROW_REM = 3;
const COLUMN_REM = 8.75;
const TV_COLUMN_REM = 20;
const LONGEST_IN_A_COLUMN = 28;

const isShort = ({ text }: Guess): boolean => text.length <= LONGEST_IN_A_COLUMN;

/** Two columns read best, but a strip above a keyboard takes all that fit. */
function columnsIn(widthRem: number, rows: number, tv: boolean): number {
  const fitting = Math.max(1, Math.floor(widthRem / (tv ? TV_COLUMN_REM : COLUMN_REM)));
  return rows > 2 ? Math.min(2, fitting) : fitting;
}

/** Those who can't tap a guess follow the newest. */
function newest(candidates: Guess[], total: number, count: number, tv: boolean): Place[] {
  if (tv) return count > 0 ? candidates.slice(-count) : [];
  const places = firstThatFit([...candidates].reverse(), total, count);
  return [
    ...places.filter((place) => place !== "more").reverse(),
    ...places.filter((place) => place === "more"),
  ];
}

function usePlaces(
  { game, performing, session }: Scene,
  all: Guess[],
  rows: number,
  columns: number,
): Place[] {
  const count = rows * columns;
  const steady = useMemo(() => new SteadyPlaces(count), [rows, columns]);
  const candidates = columns === 1 || session.tv ? all : all.filter(isShort);
  if (game.phase === "result") {
    return session.tv ? ranked(all).slice(0, count) : firstThatFit(ranked(candidates), all.length, count);
  }
  return performing
    ? steady.arrange(candidates, all.length)
    : newest(candidates, all.length, count, session.tv);
}

/** Its text changes, but what it does never does. It shows the best of the guesses that have no place. */
function MoreButton({
  scene,
  others,
  onOpen,
}: SceneProps & { others: Guess[]; onOpen(): void }): JSX.Element {
  const [best] = ranked(others);
  return (
    <button
      type="button"
      class="act-guess act-more"
      data-verdict={best?.verdict}
      data-whole={best?.whole}
      onClick={onOpen}
    >
      <span class="sr-only">{t("activity.guess.all")}: </span>
      <FitText optional class="act-guess-text">
        {best && isShort(best) ? <GuessText scene={scene} guess={best} /> : t("activity.guess.more")}
      </FitText>
      <strong>
        {others.length}
        <Icon name="down" />
      </strong>
    </button>
  );
}

/** The typed guesses. The box keeps its size whatever arrives, so that the paper never moves. */
export function Guesses({ scene }: SceneProps): JSX.Element {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const [showingAll, setShowingAll] = useState(false);
  const all = scene.showsText ? scene.game.guesses : [];
  const rows = Math.floor((height / remPx() + 0.3) / ROW_REM);
  const columns = columnsIn(width / remPx(), rows, scene.session.tv);
  const places = usePlaces(scene, all, rows, columns);
  const others = all.filter(
    ({ index }) => !places.some((place) => place !== "more" && place?.index === index),
  );

  function content(place: Place): JSX.Element | null {
    if (place === "more")
      return <MoreButton scene={scene} others={others} onOpen={() => setShowingAll(true)} />;
    return place && <GuessItem scene={scene} guess={place} />;
  }

  return (
    <div class="act-guesses" data-empty={all.length === 0} ref={box}>
      {all.length === 0 && rows > 0 && <Invitation scene={scene} />}
      {all.length > 0 && (
        <ul
          class="act-guess-list plain-list"
          aria-label={t("activity.guess.list")}
          style={{ "--columns": columns }}
        >
          {places.map((place, index) => (
            <li key={place && place !== "more" ? place.index : `${place} ${index}`} aria-hidden={!place}>
              {content(place)}
            </li>
          ))}
        </ul>
      )}
      {showingAll && <AllGuesses scene={scene} onClose={() => setShowingAll(false)} />}
    </div>
  );
}
