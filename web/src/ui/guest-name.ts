import { t } from "../i18n";

/** What every screen calls a device without a seat, so that the host can tell which one is meant. */
export function guestName(device: number): string {
  return t("call.guest", { number: device + 1 });
}
