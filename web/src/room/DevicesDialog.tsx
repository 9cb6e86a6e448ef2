/** The host's one list of all devices that can come in. */
import "../door/door.css";
import type { SessionProps } from "../connection";
import { removalText, removeGuest } from "../door/removal";
import { deviceName } from "../door/requests";
import { t } from "../i18n";
import { OptionToggle } from "../lobby/OptionToggle";
import type { RoomView } from "../protocol";
import { Button, ConfirmButton, Dialog, guestName } from "../ui";

interface Guest {
  device: number;
  connected: boolean;
  plays: boolean;
}

function guestsOf(room: RoomView): Guest[] {
  const players = new Map<number, Guest>();
  for (const { device, connected } of room.seats) {
    if (device !== null && device !== room.device) players.set(device, { device, connected, plays: true });
  }
  return [...players.values(), ...(room.watchers ?? []).map((watcher) => ({ ...watcher, plays: false }))];
}

function CallButton({ session, device }: SessionProps & { device: number }) {
  const isOutside = session.room.value.outside_call?.includes(device);
  return (
    <Button
      icon={isOutside ? "phone" : "exit"}
      onClick={() => session.command(isOutside ? "admit" : "decline", { device })}
    >
      {t(isOutside ? "door.into_call" : "door.out_of_call")}
    </Button>
  );
}

function Row({ session, guest: { device, connected, plays } }: SessionProps & { guest: Guest }) {
  const room = session.room.value;
  const name = deviceName(room, device);
  const notes = [
    t(plays ? "door.device.plays" : "door.device.watches"),
    !connected && t("lobby.away"),
    room.call?.members.some((member) => member.device === device) && t("door.device.in_call"),
  ];
  return (
    <li>
      <p>
        <b>
          <bdi>{name}</bdi>
        </b>
        <span class="hint">{notes.filter(Boolean).join(" · ")}</span>
      </p>
      <div class="actions">
        {room.call && <CallButton session={session} device={device} />}
        <ConfirmButton
          icon="trash"
          action={t("lobby.remove")}
          consequence={removalText(room, device, name)}
          onConfirm={() => removeGuest(session, { device })}
        />
      </div>
    </li>
  );
}

function Removed({ session }: SessionProps) {
  const { banned = [] } = session.room.value;
  if (banned.length === 0) return null;
  return (
    <>
      <h3>{t("door.removed")}</h3>
      <ul class="plain-list door-list">
        {banned.map(({ device, name }) => (
          <li key={device}>
            <p>
              <b>
                <bdi>{name || guestName(device)}</bdi>
              </b>
            </p>
            <Button icon="undo" onClick={() => session.command("unban", { device })}>
              {t("door.allow_back")}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function DevicesDialog({ session, onClose }: SessionProps & { onClose(): void }) {
  const guests = guestsOf(session.room.value);
  return (
    <Dialog stack title={t("door.devices")} onClose={onClose}>
      <OptionToggle session={session} option="locked" />
      {guests.length === 0 && <p class="hint">{t("door.no_devices")}</p>}
      <ul class="plain-list door-list">
        {guests.map((guest) => (
          <Row key={guest.device} session={session} guest={guest} />
        ))}
      </ul>
      <Removed session={session} />
    </Dialog>
  );
}
