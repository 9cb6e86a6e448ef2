import type { JSX } from "preact";
import { joinedCall } from "../../../call/seam";
import { CheerRow } from "../../../cheers";
import { t } from "../../../i18n";
import { FinalButton, seatName, toast, useSettled } from "../../../ui";
import type { Medium } from "../protocol";
import { isComputer, needsTypedClues, type Scene, type SceneProps } from "../scene";
import { Card, Secret } from "./Card";
import { HandOver } from "./HandOver";

/** The ways to perform this turn, the likelier one first. */
function media({ game, room }: Scene): [Medium, Medium?] {
  if (game.mode === "describe") return ["room"];
  if (game.computers_guess) return ["screen"];
  if (!room.options.remote) return game.mode === "draw" ? ["screen", "room"] : ["room", "screen"];
  // Far apart, only a camera carries acting. A call hides whoever draws, so nobody would see paper.
  const call = joinedCall();
  return game.mode === "act" && call && !call.camera.problem.value ? ["room", "screen"] : ["screen"];
}

/** Acting in a call takes the camera. Where that is refused or missing, the puppet steps in. */
async function usableMedium({ game }: Scene, wish: Medium): Promise<Medium> {
  const call = joinedCall();
  if (!call || game.mode !== "act" || wish === "screen" || (await call.lendCamera())) return wish;
  toast(t("call.puppet_instead"));
  return "screen";
}

function StartButtons({ scene }: SceneProps): JSX.Element {
  const { session, game } = scene;
  const [first, second] = media(scene);
  const begin = (medium: Medium) => async () =>
    session.move(game, "begin", { medium: await usableMedium(scene, medium) });
  function label(medium: Medium): string {
    if (game.mode === "describe")
      return t(`activity.begin.describe.${needsTypedClues(game) ? "typed" : "room"}`);
    const onCamera = joinedCall() && game.mode === "act" && medium === "room";
    return t(onCamera ? "call.act" : `activity.begin.${game.mode}.${medium}`);
  }
  return (
    <>
      <FinalButton class="act-main" variant="primary" size="large" icon="play" onPress={begin(first)}>
        {label(first)}
      </FinalButton>
      {second && <FinalButton onPress={begin(second)}>{label(second)}</FinalButton>}
      {game.secret?.can_describe && (
        <FinalButton onPress={() => session.move(game, "describe_instead")}>
          {t("learning.describe_instead")}
        </FinalButton>
      )}
      {game.can_swap && (
        <FinalButton icon="swap" onPress={() => session.move(game, "swap")}>
          {t("activity.swap")}
        </FinalButton>
      )}
    </>
  );
}

export function ReadyPanel({ scene }: SceneProps): JSX.Element {
  const { game, room, performing, shared } = scene;
  const settled = useSettled();
  // A computer begins by itself, and the button would vanish under the finger.
  const mayHandOver =
    Boolean(game.may.delegate) && game.deputies.length > 0 && !isComputer(room, game.performer);
  return (
    <div class="act-panel">
      <Card scene={scene}>
        {performing ? (
          <Secret scene={scene} covered={shared} />
        ) : (
          <p class="act-card-back">
            <span aria-hidden="true">?</span>
            {t("activity.card.reading", { name: seatName(room, game.performer) })}
          </p>
        )}
      </Card>
      {!performing && !mayHandOver && <CheerRow session={scene.session} />}
      {(performing || mayHandOver) && (
        <fieldset class="act-actions settling" disabled={!settled}>
          {performing && <StartButtons scene={scene} />}
          {mayHandOver && <HandOver scene={scene} />}
        </fieldset>
      )}
    </div>
  );
}
