import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Avatar, Button, Dialog, FitText, Icon, Picture, seatName, useSize } from "../../../ui";
import { type Table, type TableProps, teamOf, usesSurface } from "../table";
import type { Guess } from "../view";

/** The pitch of the list's rows and the least width of its columns, as in guesses.css. */
const ROW_REM = 3;
const COLUMN_REM = 11.5;
const LONGEST_IN_A_COLUMN = 40;

function GuessItem({ table, guess }: TableProps & { guess: Guess }): JSX.Element {
  const { room, game, performing, move } = table;
  const close = guess.verdict === "close";
  const content = (
    <>
      <Avatar room={room} seat={guess.seat} />
      <span class="sr-only">{seatName(room, guess.seat)}: </span>
      <FitText class="act-guess-text">
        <bdi lang={room.language}>{guess.text}</bdi>
        {close && <small> {t("activity.guess.close")}</small>}
      </FitText>
    </>
  );
  const accept = () => move("award", { team: teamOf(game, guess.seat), guesser: guess.seat });
  return (
    <li>
      {performing ? (
        <button type="button" class="act-guess" data-close={close} onClick={accept}>
          <span class="sr-only">{t("activity.guess.accept")} </span>
          {content}
          <Icon name="check" />
        </button>
      ) : (
        <div class="act-guess" data-close={close}>
          {content}
        </div>
      )}
    </li>
  );
}

function GuessList({ table, guesses, columns }: TableProps & { guesses: Guess[]; columns: number }) {
  return (
    <ul
      class="act-guess-list plain-list"
      aria-label={t("activity.guess.list")}
      style={{ "--columns": columns }}
    >
      {guesses.map((guess) => (
        <GuessItem key={guess.index} table={table} guess={guess} />
      ))}
    </ul>
  );
}

/** The newest that fit, in the order they came. The performer keeps the close ones in sight. */
function pick({ game, performing }: Table, places: number): Guess[] {
  const isKept = (guess: Guess): number => Number(performing && guess.verdict === "close");
  const ranked = [...game.guesses].sort((a, b) => isKept(b) - isKept(a) || b.index - a.index);
  return ranked.slice(0, places).sort((a, b) => a.index - b.index);
}

function invitationKey({ room, performing, guessers, guessingTeams, session, game }: Table): string {
  if (performing && game.mode === "act" && usesSurface(game)) return "activity.puppet.hint";
  if (performing && room.options.remote) return "activity.hint.accept";
  if (performing) return guessingTeams.length > 1 ? "activity.hint.confirm_team" : "activity.hint.confirm";
  if (guessers.length > 0) return "activity.hint.guess";
  return session.tv || game.open || room.mine.length === 0 ? "activity.hint.call" : "activity.hint.quiet";
}

function Invitation({ table }: TableProps): JSX.Element {
  const key = invitationKey(table);
  return (
    <p class="act-invitation">
      <Picture name={key === "activity.hint.quiet" ? "shushing-face" : "megaphone"} />
      {t(key)}
    </p>
  );
}

/** The typed guesses. The box keeps its size whatever arrives, so that the paper never moves. */
export function Guesses({ table }: TableProps): JSX.Element {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const [showingAll, setShowingAll] = useState(false);
  const all = table.showsText ? table.game.guesses : [];
  const remPx = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const rows = Math.floor((height / remPx + 0.3) / ROW_REM);
  const areShort = pick(table, 2 * rows).every(({ text }) => text.length <= LONGEST_IN_A_COLUMN);
  const maySplit = areShort && !table.session.tv && width >= 2 * COLUMN_REM * remPx;
  const columns = maySplit && all.length > rows ? 2 : 1;
  const shown = pick(table, Math.min(all.length, rows * columns));
  return (
    <div class="act-guesses" ref={box}>
      {all.length === 0 && rows > 0 && <Invitation table={table} />}
      {shown.length > 0 && <GuessList table={table} guesses={shown} columns={columns} />}
      {table.performing && rows > 0 && shown.length < all.length && (
        <Button icon="menu" label={t("activity.guess.all")} onClick={() => setShowingAll(true)} />
      )}
      {showingAll && (
        <Dialog title={t("activity.guess.all")} onClose={() => setShowingAll(false)}>
          <GuessList table={table} guesses={all} columns={1} />
        </Dialog>
      )}
    </div>
  );
}
