import type { JSX } from "preact";
import { listOf, t } from "../../i18n";
import { FitText, Picture } from "../../ui";
import type { Collection } from "../collection";
import { SharePoster } from "../share/ShareButton";
import { type Guest, guestsOf } from "./guests";

/** Those with as many stars share a line, which keeps a party of teams short. */
function byStars(guests: Guest[]): [stars: number, names: string[]][] {
  const counts = [...new Set(guests.map(({ stars }) => stars))];
  return counts.map((count) => [
    count,
    guests.filter(({ stars }) => stars === count).map(({ name }) => name),
  ]);
}

/** The running score of this sitting's games (rule G3), for two people or more. */
export function Evening({ collection }: { collection: Collection }): JSX.Element | null {
  const { room, tv } = collection.session;
  const guests = guestsOf(room.value);
  if (guests.length < 2) return null;
  return (
    <section class="card evening" data-tv={tv}>
      <h3>{t("party.evening", { count: room.value.evening?.games ?? 0 })}</h3>
      <FitText list class="evening-ranks">
        {byStars(guests).map(([stars, names]) => (
          <span key={stars} class="evening-rank">
            <strong role="img" aria-label={t("party.stars", { count: stars })}>
              <Picture name="star" />
              {stars}
            </strong>{" "}
            <bdi>{listOf(names)}</bdi>{" "}
          </span>
        ))}
      </FitText>
      {!tv && <p class="hint">{t("party.stars_hint")}</p>}
      {!tv && <SharePoster collection={collection} />}
    </section>
  );
}
