/** First what everyone guessed, and after a breath what it was. */
import { useEffect } from "preact/hooks";
import { REVEAL_SECONDS } from "#generated";
import { t } from "../../i18n";
import { myLanguage } from "../../protocol";
import { Avatar, Confetti, classes, FinalButton, Icon, playSound } from "../../ui";
import { TileFace } from "../wood/board/TileFace";
import { Headline } from "../wood/Headline";
import { type Tile, tileAt } from "../wood/protocol";
import { useStepsPassed } from "./elapsed";
import { Status } from "./Foot";
import type { Attempt } from "./protocol";
import { MOST_NAMES, named, type Scene, type SceneProps } from "./scene";
import { Votes } from "./Votes";

const SUSPENSE_MS = 1500;
const CONFETTI_COUNT = 40;

function answerText({ room, game }: Scene, { seats, wiped }: Attempt, { label }: Tile): string {
  if (wiped) return t("wood.outcome.wiped");
  if (seats.length === 0) return t("everyone_builds.reveal.nobody", { label });
  const isEveryone = seats.length + game.artists.length >= game.players.length;
  if (isEveryone && seats.length > 1) return t("everyone_builds.reveal.all", { label });
  if (seats.length > MOST_NAMES) return t("everyone_builds.reveal.many", { label, count: seats.length });
  return t("everyone_builds.reveal.few", { label, ...named(room, seats) });
}

function pointsText({ room, game }: Scene, { number }: Attempt): string {
  const count = game.guesses.filter((guess) => guess.number === number).length;
  const { names } = named(room, game.artists);
  return t(count > 0 ? "everyone_builds.reveal.points" : "everyone_builds.reveal.tricky", { count, names });
}

function leadText({ room, game }: Scene): string {
  const score = Math.max(...game.players.map((player) => player.score));
  const leaders = game.players.filter((player) => player.score === score).map(({ seat }) => seat);
  return score > 0 && leaders.length <= MOST_NAMES
    ? t("everyone_builds.reveal.lead", named(room, leaders))
    : t("everyone_builds.wait.moment");
}

function footText(scene: Scene, { number }: Attempt): string {
  const { room, game } = scene;
  const own = game.players.find(({ seat }) => room.mine.includes(seat));
  if (!own) return leadText(scene);
  const text =
    game.own_guess === number ? "everyone_builds.reveal.own_right" : "everyone_builds.reveal.own_score";
  return t(text, { count: own.score });
}

export function Reveal({ scene }: SceneProps) {
  const { session, room, game } = scene;
  const isOut = useStepsPassed(scene, REVEAL_SECONDS, SUSPENSE_MS, 1) > 0;
  const attempt = game.attempts.at(-1);
  const tile = tileAt(game, attempt?.number);
  // A guesser's phone cheers for its own guess, and every other screen for the picture.
  const isJoyful = game.own_guess ? game.own_guess === tile?.number : Boolean(attempt?.seats.length);
  useEffect(() => playSound(isOut ? (isJoyful ? "right" : "wrong") : "hop"), [isOut]);
  if (!attempt || !tile) return null;
  return (
    <>
      <div class="wood-head">
        {game.artist !== null && <Avatar room={room} seat={game.artist} />}
        <Headline
          note={
            isOut
              ? pointsText(scene, attempt)
              : t("everyone_builds.picture", { number: game.attempts.length, total: game.pictures })
          }
          text={isOut ? answerText(scene, attempt, tile) : t("everyone_builds.reveal.suspense")}
        />
      </div>
      <div class="builds-reveal">
        <span key={isOut} class={classes("wood-tile builds-answer", !isOut && "builds-answer-hidden")}>
          {isOut ? (
            <TileFace picture={tile.picture} label={tile.label} language={myLanguage(room)} />
          ) : (
            <Icon name="help" />
          )}
        </span>
        <Votes scene={scene} answer={isOut ? tile.number : undefined} />
      </div>
      <div class="wood-foot builds-reveal-foot">
        <div>{isOut && <Status text={footText(scene, attempt)} />}</div>
        {game.may.next && (
          <FinalButton icon="next" onPress={() => session.move(game, "next")}>
            {t("everyone_builds.reveal.next")}
          </FinalButton>
        )}
      </div>
      {isOut && isJoyful && <Confetti count={CONFETTI_COUNT} />}
    </>
  );
}
