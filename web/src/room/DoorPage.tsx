/** What a newcomer sees of a locked room. */
import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "../browser/wake-lock";
import type { SessionProps } from "../connection";
import { RescueButton } from "../door/RescueButton";
import { t } from "../i18n";
import { NameInput } from "../lobby/PlayerFields";
import { lastPlayer, nameFits } from "../lobby/players";
import { HomeLink } from "../navigation";
import type { DoorView } from "../protocol";
import { Button, Form, Notice } from "../ui";

interface DoorProps extends SessionProps {
  door: DoorView["room"];
}

function KnockForm({ session, door, onKnocked }: DoorProps & { onKnocked(): void }) {
  const [player, setPlayer] = useState({ name: door.name ?? lastPlayer()?.name ?? "", animal: 0 });

  async function knock(): Promise<void> {
    if (!nameFits(player)) return;
    const answer = await session.command("knock", { name: player.name });
    if (answer.type === "ok") onKnocked();
  }

  return (
    <Form onSubmit={knock}>
      <NameInput label={t("lobby.name")} player={player} onChange={setPlayer} />
      <Button type="submit" variant="primary" size="large" icon="check">
        {t("door.knock")}
      </Button>
      <p class="hint">{t("door.same_name")}</p>
    </Form>
  );
}

/** A TV has no keyboard, so it knocks by itself, with a number by which the host can tell it. */
function TvAtDoor({ session, door }: DoorProps) {
  const name = t("door.tv", { number: door.device + 1 });
  useEffect(() => {
    if (door.name === null) void session.command("knock", { name });
  }, [door.name]);
  return (
    <Notice
      picture="door"
      title={t("door.waiting")}
      text={t("door.waiting.text", { name: door.name ?? name })}
    />
  );
}

export function DoorPage({ session, door }: DoorProps) {
  const [isChanging, setChanging] = useState(false);
  useWakeLock();
  if (session.tv) return <TvAtDoor session={session} door={door} />;
  const knockedAs = isChanging ? null : door.name;
  const isOnline = session.status.value === "online";
  return (
    <Notice
      picture={knockedAs ? "hourglass-not-done" : "door"}
      title={t(knockedAs ? "door.waiting" : "door.title")}
      text={knockedAs ? t("door.waiting.text", { name: knockedAs }) : t("door.text")}
    >
      {!isOnline && <p class="problem">{t("room.reconnecting")}</p>}
      {knockedAs ? (
        <Button icon="pencil" onClick={() => setChanging(true)}>
          {t("door.other_name")}
        </Button>
      ) : (
        <KnockForm session={session} door={door} onKnocked={() => setChanging(false)} />
      )}
      <RescueButton session={session} />
      <HomeLink />
    </Notice>
  );
}
