import type { JSX } from "preact";
import { joinedCall } from "../../../call/seam";
import { t } from "../../../i18n";
import { Button, seatName, toast, useSettled } from "../../../ui";
import type { Table, TableProps } from "../table";
import type { Medium } from "../view";
import { Card, Secret } from "./Card";

/** The ways to perform this turn, the likelier one first. */
function media({ game, room }: Table): [Medium, Medium?] {
  if (game.mode === "describe") return ["room"];
  const call = joinedCall();
  // A call hides whoever draws, so nobody would see the paper.
  if (call && game.mode === "draw") return ["screen"];
  if (call && !call.camera.problem.value) return ["room", "screen"];
  return game.mode === "draw" || room.options.remote ? ["screen", "room"] : ["room", "screen"];
}

/** Acting in a call takes the camera. Where that is refused or missing, the puppet steps in. */
async function usableMedium({ game }: Table, wish: Medium): Promise<Medium> {
  const call = joinedCall();
  if (!call || game.mode !== "act" || wish === "screen" || (await call.lendCamera())) return wish;
  toast(t("call.puppet_instead"));
  return "screen";
}

function StartButtons({ table }: TableProps): JSX.Element {
  const { game, move } = table;
  const [first, second] = media(table);
  const settled = useSettled();
  const begin = (medium: Medium) => async () =>
    move("begin", { medium: await usableMedium(table, medium), prompt: game.prompt });
  const label = (medium: Medium) =>
    t(
      joinedCall() && game.mode === "act" && medium === "room"
        ? "call.act"
        : `activity.begin.${game.mode}.${medium}`,
    );
  return (
    <fieldset class="act-actions" disabled={!settled}>
      <Button class="act-main" variant="primary" size="large" icon="play" onClick={begin(first)}>
        {label(first)}
      </Button>
      {second && <Button onClick={begin(second)}>{label(second)}</Button>}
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
