/** The round's pictures side by side, the prize for the fewest pieces, and the scores. */
import { THRIFT_BONUS } from "#generated";
import { t } from "../../i18n";
import { Avatar, classes, Picture } from "../../ui";
import { FitGrid, type GridShape } from "../wood/board/FitGrid";
import { Headline } from "../wood/Headline";
import { tileAt } from "../wood/protocol";
import { WoodPicture } from "../wood/WoodPicture";
import { HostStep } from "./Foot";
import type { Attempt } from "./protocol";
import { Ranking } from "./Ranking";
import { MOST_NAMES, named, roundText, type Scene, type SceneProps } from "./scene";

const SHAPE: GridShape = { narrowest: 1, widest: 1.33, fullRowsBonus: 1.05 };

function tallyText({ room, game }: Scene): string {
  if (game.attempts.length === 0) return t("everyone_builds.tally.empty");
  const thrifty = game.attempts.filter(({ bonus }) => bonus > 0).flatMap(({ artists }) => artists);
  if (thrifty.length === 0) return t("everyone_builds.tally.plain");
  const text =
    thrifty.length > MOST_NAMES ? "everyone_builds.tally.thrift_many" : "everyone_builds.tally.thrift";
  return t(text, { bonus: THRIFT_BONUS, ...named(room, thrifty) });
}

function Card({ scene: { room, game }, attempt }: SceneProps & { attempt: Attempt }) {
  const { artists, number, table, bonus } = attempt;
  const tile = tileAt(game, number);
  return (
    <div
      class={classes("builds-card", bonus > 0 && "builds-card-thrifty")}
      role="img"
      aria-label={t("everyone_builds.tally.picture", { label: tile?.label ?? "", ...named(room, artists) })}
    >
      <WoodPicture pieces={table} crop />
      {tile && <Picture name={tile.picture} />}
      <span>
        {artists.slice(0, MOST_NAMES).map((seat) => (
          <Avatar key={seat} room={room} seat={seat} />
        ))}
      </span>
      {bonus > 0 && <b>+{bonus}</b>}
    </div>
  );
}

export function Tally({ scene }: SceneProps) {
  const { game } = scene;
  const attempts = game.attempts.filter(({ wiped }) => !wiped);
  return (
    <div class="wood-screen builds-tally">
      <div class="wood-head">
        <Headline note={roundText(game)} text={tallyText(scene)} />
      </div>
      <FitGrid
        class="builds-cards"
        count={attempts.length}
        shape={SHAPE}
        label={t("everyone_builds.tally.title")}
      >
        {attempts.map((attempt, index) => (
          <li key={attempt.artists[0]} style={{ "--order": index }}>
            <Card scene={scene} attempt={attempt} />
          </li>
        ))}
      </FitGrid>
      <Ranking scene={scene} />
      <div class="wood-foot">
        <HostStep
          scene={scene}
          move="next"
          icon="next"
          text={t(game.round < game.rounds ? "wood.tally.next" : "wood.tally.finish")}
        />
      </div>
    </div>
  );
}
