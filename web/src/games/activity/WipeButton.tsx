import type { JSX } from "preact";
import { t } from "../../i18n";
import { isViewOf, type View } from "../../protocol";
import { ConfirmButton } from "../../ui";
import type { WipeProps } from "../game";

export function showsInk(view: View | null): boolean {
  const turn = isViewOf(view, "activity") ? view.game : null;
  return (turn?.phase === "perform" || turn?.phase === "result") && turn.surface;
}

export function WipeButton({ session, onWiped }: WipeProps): JSX.Element | null {
  if (!showsInk(session.view.value)) return null;
  return (
    <ConfirmButton
      icon="eraser"
      action={t("room.wipe")}
      consequence={t("room.wipe_text")}
      onConfirm={() => session.command("wipe").then(onWiped)}
    />
  );
}
