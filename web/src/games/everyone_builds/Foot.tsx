/** What stands in the bottom row of each screen. */
import { t } from "../../i18n";
import { FinalButton, FitText, type IconName, seatName } from "../../ui";
import { MOST_NAMES, named, type Scene, type SceneProps } from "./scene";

export function Status({ text }: { text: string }) {
  return (
    <p class="wood-wait">
      <FitText>{text}</FitText>
    </p>
  );
}

export function awaitedText({ room, game }: Scene): string {
  const seats = game.players.filter(({ awaited }) => awaited).map(({ seat }) => seat);
  if (seats.length === 0) return t("everyone_builds.wait.moment");
  return seats.length > MOST_NAMES
    ? t("everyone_builds.wait.many", { count: seats.length })
    : t("everyone_builds.wait.few", named(room, seats));
}

interface HostStepProps extends SceneProps {
  move: "begin" | "next";
  icon: IconName;
  text: string;
}

/** The host's button, and for the others whom they wait for. */
export function HostStep({ scene: { session, room, game }, move, icon, text }: HostStepProps) {
  if (game.may[move]) {
    return (
      <FinalButton variant="primary" size="large" icon={icon} onPress={() => session.move(game, move)}>
        {text}
      </FinalButton>
    );
  }
  const host = room.seats.find(({ device }) => device === room.host_device);
  return (
    <Status
      text={host ? t("wood.wait", { name: seatName(room, host.seat) }) : t("everyone_builds.wait.moment")}
    />
  );
}
