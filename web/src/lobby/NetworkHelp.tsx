import "./network-help.css";
import { useState } from "preact/hooks";
import { type Invite, type SessionProps, transport } from "../connection";
import { t } from "../i18n";
import type { RoomView } from "../protocol";
import { Button, Choice, Dialog, useTimeout } from "../ui";
import { chosenAddress, shownAddress } from "./addresses";

const PATIENCE_MS = 30_000;

interface HelpProps extends SessionProps {
  addresses: Invite;
}

/** The host's device is this computer, and a TV's page here is a second window of it. */
function hasVisitor(room: RoomView): boolean {
  const isOther = (device: number | null) => ![null, room.device, room.host_device].includes(device);
  return (
    room.knocks.length > 0 ||
    room.seats.some((seat) => seat.connected && isOther(seat.device)) ||
    (room.watchers ?? []).some(
      (watcher) => watcher.connected && watcher.beside === null && isOther(watcher.device),
    )
  );
}

function AddressChoice({ session, addresses }: HelpProps) {
  const shown = shownAddress(addresses);
  const own = addresses.own_addresses ?? [];
  if (own.length < 2) return null;
  return (
    <div class="network-addresses">
      <Choice
        label={t("network.addresses")}
        value={shown}
        options={own.map((address) => ({ value: address, label: <bdi dir="ltr">{address}</bdi> }))}
        onChange={(address) => {
          chosenAddress.value = address;
        }}
      />
      <img class="invite-qr" src={transport.qrImage(session.code, shown)} alt={t("lobby.qr")} />
    </div>
  );
}

/** On the server's own computer, for when no phone gets through to it. */
export function NetworkHelp({ session, addresses }: HelpProps) {
  const [hasWaited, setHasWaited] = useState(false);
  const [open, setOpen] = useState(false);
  useTimeout(() => setHasWaited(true), PATIENCE_MS, []);
  if (addresses.own_addresses?.length === 0) return <p class="network-help hint">{t("network.none")}</p>;
  if (!hasWaited || hasVisitor(session.room.value)) return null;
  return (
    <div class="network-help">
      <Button icon="phone" onClick={() => setOpen(true)}>
        {t("network.offer")}
      </Button>
      {open && (
        <Dialog title={t("network.offer")} onClose={() => setOpen(false)} stack wide>
          <ol class="network-steps">
            <li>{t("network.wifi")}</li>
            <li>{t("network.firewall")}</li>
            <li>{t("network.guests")}</li>
          </ol>
          <AddressChoice session={session} addresses={addresses} />
        </Dialog>
      )}
    </div>
  );
}
