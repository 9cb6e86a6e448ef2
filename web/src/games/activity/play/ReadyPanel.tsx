import type { JSX } from "preact";
import { t } from "../../../i18n";
import { Button, seatName, useSettled } from "../../../ui";
import type { Table, TableProps } from "../table";
import type { Medium } from "../view";
import { Card, Secret } from "./Card";

/** The ways to perform this turn, the likelier one first. */
function media({ game, room }: Table): [Medium, Medium?] {
  if (game.mode === "describe") return ["room"];
  return game.mode === "draw" || room.options.remote ? ["screen", "room"] : ["room", "screen"];
}

function StartButtons({ table }: TableProps): JSX.Element {
  const { game, move } = table;
  const [first, second] = media(table);
  const settled = useSettled();
  const begin = (medium: Medium) => () => move("begin", { medium });
  return (
    <fieldset class="act-actions" disabled={!settled}>
      <Button class="act-main" variant="primary" size="large" icon="play" onClick={begin(first)}>
        {t(`activity.begin.${game.mode}.${first}`)}
      </Button>
      {second && <Button onClick={begin(second)}>{t(`activity.begin.${game.mode}.${second}`)}</Button>}
      {game.can_swap && (
        <Button icon="swap" onClick={() => move("swap")}>
          {t("activity.swap")}
        </Button>
      )}
    </fieldset>
  );
}

export function ReadyPanel({ table }: TableProps): JSX.Element {
  const { game, room, performing, shared } = table;
  return (
    <div class="act-panel">
      <Card table={table}>
        {performing ? (
          <Secret table={table} covered={shared} />
        ) : (
          <p class="act-card-back">
            <span aria-hidden="true">?</span>
            {t("activity.card.reading", { name: seatName(room, game.performer) })}
          </p>
        )}
      </Card>
      {performing && <StartButtons table={table} />}
    </div>
  );
}
