import "./awards.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Award } from "../../protocol";
import { Button, playSound, useTimeout } from "../../ui";
import type { Collection } from "../collection";
import { Slideshow } from "../Slideshow";
import { ShareReplay } from "../share/ShareButton";
import { AwardCard } from "./AwardCard";

const AWARD_MS = 5500;
/** A class must not wait three minutes for its last pupil. */
const BRISK = { from: 16, awardMs: 4000 };

interface RoundProps {
  collection: Collection;
  awards: Award[];
  /** Without it, the round comes to rest on this device's own award. */
  onEnd?(): void;
}

/** One award after the other. All devices begin with the game's end, and so keep step. */
function Round({ collection, awards, onEnd }: RoundProps): JSX.Element | null {
  const { room, tv } = collection.session;
  const [wanted, setPlace] = useState(0);
  const [running, setRunning] = useState(true);
  // A player may leave while the awards are shown.
  const place = wanted < awards.length ? wanted : 0;
  const award = awards[place];
  const index = award?.picture ?? null;
  const picture = index === null ? undefined : collection.pictures([index]).get(index);

  function advance(): void {
    if (place + 1 < awards.length) setPlace(place + 1);
    else if (onEnd) onEnd();
    else
      hold(
        Math.max(
          0,
          awards.findIndex(({ seat }) => room.value.mine.includes(seat)),
        ),
      );
  }

  function hold(at: number): void {
    setRunning(false);
    setPlace((at + awards.length) % awards.length);
  }

  useEffect(() => collection.loadPictures(awards.flatMap((other) => other.picture ?? [])), [collection]);
  useEffect(() => {
    if (tv && place > 0) playSound("turn");
  }, [place]);
  const stayMs = awards.length >= BRISK.from ? BRISK.awardMs : AWARD_MS;
  useTimeout(advance, running && stayMs, [place, running, awards.length]);

  if (!award) return null;
  return (
    <section class="ceremony" aria-label={t("award.all")}>
      <div aria-live={running ? "off" : "polite"}>
        <AwardCard key={award.seat} room={room.value} award={award} picture={picture} />
      </div>
      <div class="ceremony-controls">
        {tv && (
          <Button
            variant="ghost"
            icon={running ? "pause" : "play"}
            label={t(running ? "award.hold" : "award.go_on")}
            onClick={() => setRunning(!running)}
          />
        )}
        {!tv && awards.length > 1 && (
          <Button
            variant="ghost"
            icon="back"
            label={t("award.previous")}
            data-repeats
            onClick={() => hold(place - 1)}
          />
        )}
        {awards.length > 1 && <p>{t("award.position", { number: place + 1, total: awards.length })}</p>}
        {(tv || awards.length > 1) && (
          <Button
            variant="ghost"
            icon="next"
            label={t("award.next")}
            data-repeats
            onClick={tv ? advance : () => hold(place + 1)}
          />
        )}
        {!tv && <ShareReplay picture={picture} onOpen={() => hold(place)} />}
      </div>
    </section>
  );
}

/** The game's awards. A TV, which nobody taps, shows them and the game's pictures in turn. */
export function Ceremony({ collection }: { collection: Collection }): JSX.Element | null {
  const { view, room, tv } = collection.session;
  const awards = view.value?.game?.awards ?? [];
  const [rounds, setRounds] = useState(0);
  const nextRound = (): void => setRounds(rounds + 1);
  const { highlights, wiped } = room.value;
  const hasSlides = tv && highlights.some((index) => !wiped.includes(index));
  if (hasSlides && (rounds % 2 === 1 || awards.length === 0))
    return <Slideshow key={rounds} collection={collection} onEnd={nextRound} />;
  return <Round key={rounds} collection={collection} awards={awards} onEnd={tv ? nextRound : undefined} />;
}
